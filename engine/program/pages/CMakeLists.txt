add_library(gradoku_assets STATIC)
target_link_libraries(gradoku_program PRIVATE gradoku_assets)

# Builds each asset into the program: report.css as `extern const char report_css[]`.
file(GLOB assets CONFIGURE_DEPENDS assets/*.html assets/*.css assets/*.js)
foreach(file IN LISTS assets)
  get_filename_component(name ${file} NAME)
  string(MAKE_C_IDENTIFIER ${name} symbol)
  add_custom_command(OUTPUT ${symbol}.c DEPENDS ${file} embed.cmake VERBATIM
    COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DINPUT=${file}
            -DOUTPUT=${symbol}.c -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
  target_sources(gradoku_assets PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
endforeach()
