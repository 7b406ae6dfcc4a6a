# The measuring tools must work. How fast anything is, no test asks.
if(NOT GRADOKU_SANITIZE) # It tests Python, of which the sanitizers see nothing.
  add_script_test(benchmarks.script script.sh)
endif()
if(GRADOKU_BENCH)
  add_program_test(benchmarks.kernels kernels.sh)
endif()
