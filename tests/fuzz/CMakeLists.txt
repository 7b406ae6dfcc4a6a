# libFuzzer targets, for a sanitized clang build. They need the readers compiled again with coverage.
if(NOT GRADOKU_SANITIZE OR NOT CMAKE_C_COMPILER_ID MATCHES Clang)
  return()
endif()

get_target_property(sources gradoku_program SOURCES)
get_target_property(common_sources gradoku_common SOURCES)
list(APPEND sources ${common_sources})
list(FILTER sources INCLUDE REGEX "/(input/.*|grids/.*|filter/where.*|text/(csv|json_syntax)|base/(span|words))\\.c$")
add_library(fuzzed_objects OBJECT ${sources})
target_link_libraries(fuzzed_objects PUBLIC gradoku_program)
target_compile_options(fuzzed_objects PUBLIC -fsanitize=fuzzer-no-link)
# Nearly all that these compare is single bytes of text, and tracing that takes half of their time.
target_compile_options(fuzzed_objects PUBLIC -fno-sanitize-coverage=trace-cmp,stack-depth)

# Inlining spares the byte loops many counters and checks.
target_compile_options(fuzzed_objects PRIVATE -O2)

foreach(target records where)
  add_executable(fuzz_${target} ${target}.c)
  target_link_libraries(fuzz_${target} PRIVATE fuzzed_objects -fsanitize=fuzzer)
  set(seeds ${CMAKE_CURRENT_SOURCE_DIR}/${target})
  if(target STREQUAL records)
    list(APPEND seeds ${PROJECT_SOURCE_DIR}/tests/input/real_files)
  endif()
  # The first folder takes what the fuzzer finds. It is emptied so that each run is the same.
  add_test(NAME fuzz.${target} COMMAND sh -c
    "rm -rf \"$1\" && mkdir \"$1\" && \"$0\" -seed=1 -runs=5000 -max_len=1024 -entropic=0 -verbosity=0 \"$@\""
    $<TARGET_FILE:fuzz_${target}> found_${target} ${seeds})
  set_tests_properties(fuzz.${target} PROPERTIES TIMEOUT 300)
endforeach()
