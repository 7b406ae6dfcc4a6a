add_program_test(release.program program.sh)
