# Runs the library's tests on the code that many CPUs lack the instructions for, or do not pick.
if(GRADOKU_SANITIZE) # Emulation and sanitizers together would take minutes.
  return()
endif()

# A library whose dispatch is that of dispatch.c. Linked as objects, its parts hide the real ones.
function(add_emulated_library name)
  add_library(${name} INTERFACE)
  target_sources(${name} INTERFACE ${CMAKE_CURRENT_SOURCE_DIR}/dispatch.c)
  target_compile_definitions(${name} INTERFACE ${ARGN})
  target_link_libraries(${name} INTERFACE gradoku_static)
endfunction()

# The packed passes, on a vector layer in plain C.
add_emulated_library(packed_library
  EMULATED=GRADOKU_ISA_GFNI SEARCH=gk_search_portable_128 RATING=gk_rating_gfni)
gradoku_add_packed(emulated_packed portable 128
  -Wno-psabi -DNO_UNROLLING -include ${CMAKE_CURRENT_SOURCE_DIR}/plain_bytes.h)
target_sources(packed_library INTERFACE $<TARGET_OBJECTS:emulated_packed>)
add_library_tests(emulated_packed packed_library agreement passes grids)

# The search with 512 lanes. Where its intrinsics are missing, SIMDe emulates them.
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

add_emulated_library(wide_library
  EMULATED=GRADOKU_ISA_AVX512 SEARCH=gk_search_avx512_512 RATING=gk_rating_portable)
if(NOT CPU_HAS_AVX512)
  gradoku_add_wide_search(emulated_search
    -Wno-psabi -DNO_UNROLLING -include ${CMAKE_CURRENT_SOURCE_DIR}/intrinsics.h)
  target_include_directories(emulated_search PRIVATE ${SIMDE_INCLUDE_DIR})
  target_sources(wide_library INTERFACE $<TARGET_OBJECTS:emulated_search>)
endif()

add_library_tests(wide_search wide_library agreement bad_puzzles braids se)
