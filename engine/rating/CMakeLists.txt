# The kernels: lanes/, chains/, rating/ and se/, compiled once for each instruction set.
function(gradoku_add_kernels target isa bits)
  set(sources
    lanes/boards.c lanes/grids.c lanes/guess.c lanes/locked.c lanes/matrices.c lanes/search.c
    lanes/singles.c lanes/stubborn.c lanes/subsets.c lanes/sweep.c lanes/transpose.c lanes/wings.c
    lanes/x_chains.c
    chains/chains.c chains/closure.c chains/graph.c chains/nested_trial.c chains/trial.c
    se/basics.c se/cycle_search.c se/cycles.c se/direct.c se/dynamic.c se/exclusion.c se/forcing.c
    se/grave.c se/kernel.c se/ladder.c se/links.c se/loops.c se/multiple.c se/patterns.c se/reach.c
    se/sheet.c se/subsets.c se/trace.c
    rating/kernels.c rating/passes.c rating/profile.c rating/rater.c rating/visit.c)
  list(TRANSFORM sources PREPEND ${PROJECT_SOURCE_DIR}/engine/)
  add_library(${target} OBJECT ${sources})
  target_include_directories(${target}
    PUBLIC ${PROJECT_SOURCE_DIR}/engine ${PROJECT_SOURCE_DIR}/engine/include)
  target_compile_definitions(${target} PUBLIC ISA=${isa} VECTOR_BITS=${bits})
  target_compile_options(${target} PUBLIC ${ARGN})
  # The loops are vectorised and unrolled by hand; more of either only swells the code. The
  # sanitizers' checks in fully unrolled loops would take minutes to compile.
  target_compile_options(${target} PRIVATE
    $<$<CONFIG:Release>:-O2> $<$<C_COMPILER_ID:Clang,AppleClang>:-Wno-pass-failed>
    $<$<BOOL:${GRADOKU_SANITIZE}>:-DNO_UNROLLING>)
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
endfunction()

set(isas portable)
gradoku_add_kernels(kernels_portable portable 128)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$")
  # api/dispatch.c checks for each of these features.
  list(APPEND isas avx2 avx512)
  gradoku_add_kernels(kernels_avx2 avx2 256 -mavx2 -mbmi -mbmi2 -mpopcnt)
  gradoku_add_kernels(kernels_avx512 avx512 512 -mavx512f -mavx512bw -mavx512vl -mbmi -mbmi2 -mpopcnt)
endif()

foreach(isa IN LISTS isas)
  target_sources(gradoku_static PRIVATE $<TARGET_OBJECTS:kernels_${isa}>)
endforeach()
set(GRADOKU_ISAS ${isas} CACHE INTERNAL "The instruction sets that the kernels are built for")
