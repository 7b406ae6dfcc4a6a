# Runs the library's tests on the search with 512 lanes, which many CPUs lack or do not pick. Where
# its intrinsics are missing, SIMDe emulates them.
if(GRADOKU_SANITIZE) # Emulation and sanitizers together would take minutes.
  return()
endif()

if(NOT CMAKE_CROSSCOMPILING)
  include(CheckCSourceRuns)
  check_c_source_runs("int main(void) { return !__builtin_cpu_supports(\"avx512bw\"); }" CPU_HAS_AVX512)
endif()
find_path(SIMDE_INCLUDE_DIR simde/x86/avx512.h)
if(NOT CPU_HAS_AVX512 AND NOT SIMDE_INCLUDE_DIR)
  add_test(NAME wide COMMAND sh -c "echo 'SIMDe is not installed'; exit 77")
  set_tests_properties(wide PROPERTIES SKIP_RETURN_CODE 77)
  return()
endif()

# Linked as objects, these hide the library's own dispatch and wide search.
add_library(wide_library INTERFACE)
target_sources(wide_library INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/dispatch.c)
target_link_libraries(wide_library INTERFACE gradoku_static)
if(NOT CPU_HAS_AVX512)
  gradoku_add_wide_search(emulated_search
    -Wno-psabi -DNO_UNROLLING -include ${CMAKE_CURRENT_SOURCE_DIR}/intrinsics.h)
  target_include_directories(emulated_search PRIVATE ${SIMDE_INCLUDE_DIR})
  target_sources(wide_library INTERFACE $<TARGET_OBJECTS:emulated_search>)
endif()

add_library_tests(wide_search wide_library agreement bad_puzzles braids se)
