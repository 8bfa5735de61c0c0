#include "formats/scanning.h"

#include "geom/powers-of-ten.h"
#include "model/param.h"

#include <float.h>
#include <math.h>
#include <string.h>

#define LONGEST_NUMBER 400
#define LONGEST_EXCERPT 40
/* In 64 bits. */
#define ROOM_FOR_A_DIGIT 1000000000000000000u

static const char *past_digits(const char *at)
{
    while (g_ascii_isdigit(*at))
        at++;
    return at;
}

/* digits / 10^places, if doubles alone can round it with certainty. */
static bool divide_exactly(guint64 digits, int places, double *value)
{
    if (places < 0 || places > BT_EXACT_POWER_OF_TEN)
        return false;
    double scale = bt_powers_of_ten[places], high = (double)digits, quotient = high / scale;
    if (digits >> DBL_MANT_DIG == 0) {
        *value = quotient;
        return true;
    }
    double low = (double)(gint64)(digits - (guint64)high), rest = (fma(-quotient, scale, high) + low) / scale;
    *value = quotient + rest * (1 + 1e-9);
    return *value == quotient + rest * (1 - 1e-9);
}

double bt_decimal_value(const char *start, const char *end)
{
    const char *at = start + (*start == '+' || *start == '-'), *point = NULL;
    guint64 digits = 0;
    bool fits = true;
    for (; at < end && *at <= '9'; at++) {
        if (*at == '.') {
            point = at + 1;
        } else {
            fits &= digits < ROOM_FOR_A_DIGIT;
            digits = 10 * digits + (*at - '0');
        }
    }
    int exponent = 0;
    for (const char *c = at; c < end; c++)
        if (g_ascii_isdigit(*c))
            exponent = MIN(10 * exponent + (*c - '0'), LONGEST_NUMBER);
    fits &= exponent < LONGEST_NUMBER && end - start < LONGEST_NUMBER;
    int places = (point ? (int)(at - point) : 0) + (at < end && at[1] == '-' ? exponent : -exponent);

    double value;
    if (fits && divide_exactly(digits, places, &value))
        return *start == '-' ? -value : value;
    g_autofree char *copy = g_strndup(start, end - start);
    if (at < end)
        copy[at - start] = 'e';
    return g_ascii_strtod(copy, NULL);
}

bool bt_scan_number(const char **at, double *number)
{
    const char *digits = *at + (**at == '+' || **at == '-'), *end = past_digits(digits);
    if (*end == '.')
        end = past_digits(end + 1);
    if (end == digits || (end == digits + 1 && *digits == '.'))
        return false;
    if ((*end == 'e' || *end == 'E' || *end == 'd' || *end == 'D') &&
        g_ascii_isdigit(end[1 + (end[1] == '+' || end[1] == '-')]))
        end = past_digits(end + 2);
    if (end - *at >= LONGEST_NUMBER)
        return false;

    double value = bt_decimal_value(*at, end);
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

bool bt_text_is_missing_number(const char *text)
{
    if (*text != '#')
        return false;
    size_t length = strspn(text + 1, "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    return g_str_has_prefix(text, "#N/A") ||
           (length > 0 && (text[1 + length] == '!' || text[1 + length] == '?'));
}

char *bt_text_excerpt(const char *text)
{
    g_autofree char *valid = g_utf8_make_valid(text, -1);
    return g_utf8_substring(valid, 0, MIN(g_utf8_strlen(valid, -1), LONGEST_EXCERPT));
}

int bt_count_words_with_decimal_commas(const char *line, const char *separators)
{
    int n_words = 0;
    for (const char *c = line + strspn(line, separators); *c; c += strspn(c, separators), n_words++) {
        const char *word = c;
        for (int n_commas = 0; *c && !strchr(separators, *c); c++)
            if (*c == ',' &&
                (n_commas++ > 0 || c == word || !g_ascii_isdigit(c[-1]) || !g_ascii_isdigit(c[1])))
                return -1;
    }
    return n_words;
}
