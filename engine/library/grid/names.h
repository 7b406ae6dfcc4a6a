// The names of values, in rising order and up to a null.
#ifndef GRADOKU_GRID_NAMES_H
#define GRADOKU_GRID_NAMES_H

extern const char *const gk_status_names[];
extern const char *const gk_grade_names[];
extern const char *const gk_bound_names[];

#endif
