// Each runs one file's tests, and returns how many failed.
#pragma once

int test_agreement(void);
int test_api(void);
int test_bad_puzzles(void);
int test_braids(void);
int test_columns(void);
int test_corpora(void);
int test_grids(void);
int test_passes(void);
int test_se(void);
