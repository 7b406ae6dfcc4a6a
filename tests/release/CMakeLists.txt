foreach(script commands jobs stored)
  add_program_test(release.${script} ${script}.sh)
endforeach()

# Builds a C program against today's library. What it prints must start with the file `printed`.
function(add_release_program name source printed)
  add_executable(release_${name} ${source})
  target_link_libraries(release_${name} PRIVATE gradoku::shared)
  add_test(NAME release.${name} COMMAND bash -o pipefail -c
    "\"$0\" | sed -n \"1,$(wc -l <\"$1\")p\" | diff \"$1\" -" $<TARGET_FILE:release_${name}> ${printed})
endfunction()

add_release_program(header manual/header.c ${CMAKE_CURRENT_SOURCE_DIR}/manual/header.txt)
file(READ manual/examples.md examples)
foreach(page explain library)
  string(REGEX MATCH "## ${page}.md\n.*" rest "${examples}")
  string(REGEX MATCH "```c\n([^`]+)```\n\n```text\n([^`]+)```" found "${rest}")
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/${page}_example)
  file(GENERATE OUTPUT ${stem}.c CONTENT "${CMAKE_MATCH_1}")
  file(GENERATE OUTPUT ${stem}.txt CONTENT "${CMAKE_MATCH_2}")
  add_release_program(${page}_example ${stem}.c ${stem}.txt)
endforeach()

# The tests of today's manual and package lead the sanitizers through the same code.
if(NOT GRADOKU_SANITIZE)
  add_program_test(release.shell_examples manual.sh)
  if(GRADOKU_PYTHON)
    find_package(Python REQUIRED)
    add_test(NAME release.python_examples
      COMMAND Python::Interpreter -m pytest -q ${CMAKE_CURRENT_SOURCE_DIR}/manual/test_python.py)
    set_tests_properties(release.python_examples PROPERTIES TIMEOUT 300 ENVIRONMENT
      "GRADOKU=$<TARGET_FILE:gradoku>;PYTHONPATH=${PROJECT_BINARY_DIR}/python;PYTHONDONTWRITEBYTECODE=")
  endif()
endif()
