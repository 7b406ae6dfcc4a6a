foreach(isa portable avx2 avx512 gfni)
  add_program_test(commands.expected.${isa} expected.sh ISA=${isa})
endforeach()
foreach(script braids cells columns commands filters gzip marks output print replacing rows streaming text
               where)
  add_program_test(commands.${script} ${script}.sh)
endforeach()
