foreach(isa portable avx2 avx512)
  add_program_test(commands.expected.${isa} expected.sh ISA=${isa})
endforeach()
foreach(script braids columns commands faults filters forms gzip keep output print real_files rows
               replacing streaming text where)
  add_program_test(commands.${script} ${script}.sh)
endforeach()
