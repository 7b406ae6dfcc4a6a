# pip builds the program if it can. It hides what a build prints, so otherwise a script stands in for the
# program, and says what is missing.
set(missing)
foreach(package ZLIB LibArchive EXPAT OpenMP)
  find_package(${package} QUIET)
  if(NOT ${package}_FOUND)
    string(APPEND missing " ${package}")
  endif()
endforeach()

if(missing)
  set(with_program OFF)
  message(WARNING "The package will lack the gradoku program, as these were not found:${missing}")
  configure_file(${CMAKE_CURRENT_LIST_DIR}/absent.sh ${PROJECT_BINARY_DIR}/absent/gradoku @ONLY)
  install(PROGRAMS ${PROJECT_BINARY_DIR}/absent/gradoku DESTINATION ${SKBUILD_SCRIPTS_DIR})
endif()
