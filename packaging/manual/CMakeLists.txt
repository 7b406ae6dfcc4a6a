# The man page and bash completion are written by small programs, from the tables of commands and
# options.
if(CMAKE_CROSSCOMPILING AND NOT CMAKE_CROSSCOMPILING_EMULATOR)
  message(STATUS "No man page or bash completion: they need CMAKE_CROSSCOMPILING_EMULATOR")
  return()
endif()

function(install_written_file writer file destination)
  add_executable(write_${writer} ${writer}.c)
  target_compile_options(write_${writer} PRIVATE ${GRADOKU_WARNINGS})
  target_link_libraries(write_${writer} PRIVATE gradoku_program)
  set_target_properties(write_${writer} PROPERTIES RUNTIME_OUTPUT_DIRECTORY .)
  add_custom_command(OUTPUT ${file} COMMAND write_${writer} ${file} DEPENDS write_${writer} VERBATIM)
  add_custom_target(gradoku_${writer} ALL DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/${file})
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/${file} DESTINATION ${destination})
endfunction()

install_written_file(man_page gradoku.1.gz ${CMAKE_INSTALL_MANDIR}/man1)
install_written_file(completion gradoku.bash ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
