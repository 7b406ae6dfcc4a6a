# Runs the library's tests on the code that many CPUs lack the instructions for, or do not pick.
if(GRADOKU_SANITIZE) # Emulation and sanitizers together would take minutes.
  return()
endif()

find_path(SIMDE_INCLUDE_DIR simde/x86/avx512.h)
if(NOT SIMDE_INCLUDE_DIR)
  add_test(NAME emulation COMMAND sh -c "echo 'SIMDe is not installed'; exit 77")
  set_tests_properties(emulation PROPERTIES SKIP_RETURN_CODE 77)
  return()
endif()

# The `gfni` build, over SIMDe and a plain form of simd/bytes.h. Linked as objects, it and
# dispatch.c hide the library's own.
gradoku_add_packed(emulated_kernels portable 512
  -Wno-psabi -DNO_UNROLLING -include ${CMAKE_CURRENT_SOURCE_DIR}/plain_bytes.h)
target_include_directories(emulated_kernels PRIVATE ${SIMDE_INCLUDE_DIR})
add_library(emulated_library INTERFACE)
target_sources(emulated_library INTERFACE
  ${CMAKE_CURRENT_SOURCE_DIR}/dispatch.c $<TARGET_OBJECTS:emulated_kernels>)
target_link_libraries(emulated_library INTERFACE gradoku_static)

add_library_tests(emulation emulated_library agreement bad_puzzles braids passes se)
