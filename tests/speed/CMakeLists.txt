# The measuring tools must work. How fast anything is, no test asks.
add_program_test(speed.script script.sh)
if(GRADOKU_BENCH)
  add_program_test(speed.kernels kernels.sh)
endif()
