foreach(script explain replay)
  add_program_test(explain.${script} ${script}.sh)
endforeach()
