# install.sh is run by `scripts/check fresh`, as it compiles the library again.
if(NOT GRADOKU_PYTHON)
  return()
endif()
find_package(Python REQUIRED)

# Without kept bytecode, each of Dask's workers would spend seconds compiling pandas.
set(environment GRADOKU=$<TARGET_FILE:gradoku> PYTHONPATH=${PROJECT_BINARY_DIR}/python
  PYTHONDONTWRITEBYTECODE=)
set(suites calls filters input positions threads vary)
if(GRADOKU_SANITIZE)
  # Python itself is not sanitized, so the runtime must come first. Nor does it free all at exit.
  execute_process(COMMAND ${CMAKE_C_COMPILER} -print-file-name=libclang_rt.asan-${CMAKE_SYSTEM_PROCESSOR}.so
    OUTPUT_VARIABLE runtime OUTPUT_STRIP_TRAILING_WHITESPACE)
  list(APPEND environment LD_PRELOAD=${runtime} ASAN_OPTIONS=detect_leaks=0 PYTHONMALLOC=malloc)
else()
  # These would be slow with sanitizers.
  list(APPEND suites expected frames generate)
endif()

foreach(suite IN LISTS suites)
  add_test(NAME python.${suite}
    COMMAND Python::Interpreter -m pytest -q ${CMAKE_CURRENT_SOURCE_DIR}/test_${suite}.py)
  set_tests_properties(python.${suite} PROPERTIES TIMEOUT 300 ENVIRONMENT "${environment}")
endforeach()
