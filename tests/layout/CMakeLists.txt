add_script_test(layout circles.sh)
