# They try what scripts/web has built, which no sanitizer sees.
if(NOT GRADOKU_SANITIZE)
  add_script_test(web web.sh)
endif()
