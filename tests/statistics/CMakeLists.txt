add_program_test(statistics.stats stats.sh)
add_program_test(statistics.reports reports.sh)
