foreach(script board explain replay verify)
  add_program_test(explain.${script} ${script}.sh)
endforeach()
