#include "formats/scanning.h"

#include "model/param.h"

#include <math.h>
#include <string.h>

#define LONGEST_NUMBER 400

static const char *past_digits(const char *at)
{
    while (g_ascii_isdigit(*at))
        at++;
    return at;
}

bool bt_scan_number(const char **at, double *number)
{
    const char *digits = *at + (**at == '+' || **at == '-'), *end = past_digits(digits), *exponent = NULL;
    if (*end == '.')
        end = past_digits(end + 1);
    if (end == digits || (end == digits + 1 && *digits == '.'))
        return false;
    if (*end && strchr("eEdD", *end) && g_ascii_isdigit(end[1 + (end[1] == '+' || end[1] == '-')])) {
        exponent = end;
        end = past_digits(end + 2);
    }
    if (end - *at >= LONGEST_NUMBER)
        return false;

    char copy[LONGEST_NUMBER];
    memcpy(copy, *at, end - *at);
    copy[end - *at] = '\0';
    if (exponent)
        copy[exponent - *at] = 'e';
    double value = g_ascii_strtod(copy, NULL);
    if (fabs(value) > BT_MAX_NUMBER)
        return false;
    *number = value + 0.0; /* no −0 */
    *at = end;
    return true;
}

bool bt_text_number(const char *text, double *number)
{
    text += strspn(text, " \t");
    return bt_scan_number(&text, number) && !text[strspn(text, " \t")];
}

char *bt_cut_line(char **at)
{
    char *line = *at, *end = line + strcspn(line, "\r\n");
    if (!*line)
        return NULL;
    *at = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    return line;
}
