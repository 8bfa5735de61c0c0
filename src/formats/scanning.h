/* Numbers and lines in other programs' text. Private to this layer. */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* The double nearest to a well-formed decimal number, which stops at `end`. Any letter marks its exponent. */
double bt_decimal_value(const char *start, const char *end);
/* Reads a decimal number and steps past it. False, without moving, if there is none or a model could not hold
 * it. Fortran's D may mark the exponent. */
bool bt_scan_number(const char **at, double *number);
/* The same for a text that holds nothing else but blanks. */
bool bt_text_number(const char *text, double *number);
/* Ends the line at `*at` in place, whatever its line ending, and steps to the next. NULL at the end of the
 * text. */
char *bt_cut_line(char **at);
/* Whether it starts with a spreadsheet's #N/A or #DIV/0!, which is no comment but a number that is missing.
 */
bool bt_text_is_missing_number(const char *text);
/* Its start, for a message. */
char *bt_text_excerpt(const char *text);
/* As in "1,5 2 0,25": how many words there are between `separators`, or −1 if one has a comma that cannot be
 * decimal. */
int bt_count_words_with_decimal_commas(const char *line, const char *separators);

/* As GLib would cast it, but saturating. */
static inline int bt_whole_number(double number)
{
    return (int)CLAMP(number, -G_MAXINT, G_MAXINT);
}
