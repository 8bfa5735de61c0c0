#include "geom/number.h"

#include "geom/powers-of-ten.h"

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* Numbers in this range are written without an exponent. */
#define PLAIN_MIN 1e-6
#define PLAIN_MAX 1e15

/* Rounds `number` to `places` decimals, as an integer, and tells whether that reads back as `number`: whether
 * it is off by less than half the gap between doubles. fma() recovers what the product loses. */
static bool round_to_places(double number, int places, gint64 *digits)
{
    double scale = bt_powers_of_ten[places], product = number * scale, whole = rint(product);
    double rest = (product - whole) + fma(number, scale, -product);
    *digits = (gint64)whole + (gint64)rint(rest);
    return 2 * fabs(rest - rint(rest)) < (nextafter(number, INFINITY) - number) * scale;
}

/* A model file is mostly these, and printf() would take most of the time of saving it. */
static void write_plain(double number, char *text)
{
    int places = MAX(0, DBL_DIG - 1 - (int)floor(log10(number)));
    gint64 digits;
    while (!round_to_places(number, places, &digits) && places < BT_EXACT_POWER_OF_TEN)
        places++;
    for (; places > 0 && digits % 10 == 0; places--)
        digits /= 10;

    char backwards[sizeof(BtNumberText)];
    int length = 0;
    for (; digits > 0 || length <= places; digits /= 10)
        backwards[length++] = (char)('0' + digits % 10);
    while (length > 0) {
        if (length == places)
            *text++ = '.';
        *text++ = backwards[--length];
    }
}

static BtNumberText scientific(double number, int digits)
{
    const char format[] = {'%', '.', (char)('0' + (digits - 1) / 10), (char)('0' + (digits - 1) % 10),
                           'e', 0};
    BtNumberText result;
    g_ascii_formatd(result.text, sizeof result.text, format, number);
    return result;
}

static BtNumberText shortest_scientific(double number)
{
    /* Subnormal numbers hold fewer digits. */
    for (int digits = number < DBL_MIN ? 1 : DBL_DIG; digits < DBL_DECIMAL_DIG; digits++) {
        BtNumberText result = scientific(number, digits);
        double read = g_ascii_strtod(result.text, NULL);
        /* Doubles are further apart above a power of two, so rounding up may do where rounding down fails. */
        char *last = result.text + strcspn(result.text, "e") - 1;
        if (read < number && *last != '9') {
            ++*last;
            read = g_ascii_strtod(result.text, NULL);
        }
        if (read == number)
            return result;
    }
    return scientific(number, DBL_DECIMAL_DIG);
}

static void write_with_exponent(double number, char *text, size_t size)
{
    BtNumberText padded = shortest_scientific(number);
    int length = (int)strcspn(padded.text, "e");
    long exponent = strtol(padded.text + length + 1, NULL, 10);
    while (padded.text[length - 1] == '0')
        length--;
    if (padded.text[length - 1] == '.')
        length--;
    g_snprintf(text, size, "%.*se%ld", length, padded.text, exponent);
}

BtNumberText bt_number_text(double number)
{
    g_return_val_if_fail(isfinite(number), (BtNumberText){"null"});

    BtNumberText result = {""};
    char *text = result.text;
    if (signbit(number))
        *text++ = '-';
    number = fabs(number);
    if (number == 0)
        *text = '0';
    else if (number >= PLAIN_MIN && number < PLAIN_MAX)
        write_plain(number, text);
    else
        write_with_exponent(number, text, sizeof result.text - 1);
    return result;
}

double bt_number_round(double number, int digits)
{
    return g_ascii_strtod(scientific(number, CLAMP(digits, 1, DBL_DECIMAL_DIG)).text, NULL) + 0.0;
}

BtNumberText bt_number_rounded(double number, int digits)
{
    double rounded = bt_number_round(number, digits);
    return isfinite(rounded) ? bt_number_text(rounded)
                             : scientific(number, CLAMP(digits, 1, DBL_DECIMAL_DIG));
}
