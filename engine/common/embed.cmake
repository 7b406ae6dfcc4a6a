# gradoku_embed(TARGET PATTERN...) builds files into a target: report.css as
# `extern const char report_css[]`. For each it runs this file as a script.
if(CMAKE_SCRIPT_MODE_FILE)
  file(READ ${INPUT} bytes HEX)
  string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "'\\\\x\\1'," bytes "${bytes}")
  file(WRITE ${OUTPUT} "const char ${SYMBOL}[] = {\n${bytes}0};\n")
endif()

function(gradoku_embed target)
  set(script ${PROJECT_SOURCE_DIR}/engine/common/embed.cmake)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME)
    string(MAKE_C_IDENTIFIER ${name} symbol)
    add_custom_command(OUTPUT ${symbol}.c DEPENDS ${file} ${script} VERBATIM
      COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DINPUT=${file} -DOUTPUT=${symbol}.c
              -P ${script})
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
  endforeach()
endfunction()
