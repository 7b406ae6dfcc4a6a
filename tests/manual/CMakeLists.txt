# builds.sh is run by `scripts/check fresh`. The examples are of full size, so too slow to sanitize.
if(NOT GRADOKU_SANITIZE)
  add_program_test(manual pages.sh)
endif()
