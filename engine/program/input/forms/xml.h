// XML, in which a record is an element with a grid in an attribute or as its text. Only OpenSudoku
// files are known by their content. There, each `game` is a record, with its puzzle in `data`.
#ifndef GRADOKU_INPUT_FORMS_XML_H
#define GRADOKU_INPUT_FORMS_XML_H

#include "input/forms/parse.h"

recognition is_opensudoku(span text, bool final);

// Takes all the text. What it cannot finish stays in the shape's `xml`.
void parse_xml(parse *text);
void xml_free(struct xml_reader *xml);

#endif
