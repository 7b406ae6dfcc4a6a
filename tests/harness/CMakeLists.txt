add_script_test(harness.statuses statuses.sh)
if(NOT GRADOKU_SANITIZE) # It never runs the program.
  add_script_test(harness.stand_ins stand_ins.sh PROGRAM_TESTS=${program_tests})
  set_tests_properties(harness.stand_ins PROPERTIES RESOURCE_LOCK installation) # See ../package.
endif()
