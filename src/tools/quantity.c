#include "tools/quantity.h"

#include <glib/gi18n-lib.h>
#include <string.h>

#include "geom/error.h"
#include "model/units.h"

#define MOST_NESTING 64

typedef struct {
    const char *at;
    BtQuantity quantity;
    BtUnits units;
    int nesting;
    GError **error;
} Parser;

static bool take(Parser *parser, const char *word)
{
    while (g_ascii_isspace(*parser->at))
        parser->at++;
    gsize length = strlen(word);
    if (g_ascii_strncasecmp(parser->at, word, length) != 0 ||
        (g_ascii_isalpha(*word) && g_ascii_isalpha(parser->at[length])))
        return false;
    parser->at += length;
    return true;
}

static bool unexpected(const Parser *parser)
{
    if (!*parser->at)
        return bt_fail(parser->error, _("A number is missing at the end"));
    return bt_fail(parser->error, _("“%s” is not a number or a unit that fits here"), parser->at);
}

static bool parse_digits(Parser *parser, double *number)
{
    const char *start = parser->at;
    gsize whole = strspn(start, "0123456789");
    /* 1,500 is one and a half in Berlin and fifteen hundred in London. */
    if (start[whole] == ',' && whole > 0 && *start != '0' && strspn(start + whole + 1, "0123456789") == 3)
        return bt_fail(parser->error,
                       _("The comma in “%s” could mean decimals or thousands: use a point, or nothing"),
                       start);
    g_autofree char *digits = g_strdelimit(g_strndup(start, strspn(start, "0123456789.,eE+-")), ",", '.');
    char *end;
    *number = g_ascii_strtod(digits, &end);
    parser->at += end - digits;
    return end > digits || unexpected(parser);
}

/* Converts `number` if a unit comes next. */
static bool take_unit(Parser *parser, double *number)
{
    if (parser->quantity == BT_QUANTITY_ANGLE) {
        if (!take(parser, "rad"))
            return take(parser, "°") || take(parser, "deg");
        *number = bt_degrees(*number);
        return true;
    }
    bool is_length = parser->quantity == BT_QUANTITY_LENGTH || parser->quantity == BT_QUANTITY_POSITION;
    for (int i = 0; is_length && bt_units_choices[i].word; i++) {
        if (take(parser, bt_units_choices[i].word)) {
            *number *= bt_units_ratio(i, parser->units);
            return true;
        }
    }
    return false;
}

static bool parse_sum(Parser *parser, double *sum);
static bool parse_signed(Parser *parser, double *number);

static bool parse_atom(Parser *parser, double *number)
{
    if (take(parser, "pi") || take(parser, "π")) {
        *number = G_PI;
        return true;
    }
    bool root = take(parser, "sqrt");
    if (!take(parser, "("))
        return root ? unexpected(parser) : parse_digits(parser, number);
    if (!parse_sum(parser, number))
        return false;
    *number = root ? sqrt(*number) : *number;
    return take(parser, ")") || bt_fail(parser->error, _("A bracket is not closed"));
}

static bool parse_power(Parser *parser, double *number)
{
    double exponent = 1;
    if (!parse_atom(parser, number) || (take(parser, "^") && !parse_signed(parser, &exponent)))
        return false;
    *number = pow(*number, exponent);
    return true;
}

static bool parse_signed(Parser *parser, double *number)
{
    if (++parser->nesting > MOST_NESTING)
        return bt_fail(parser->error, _("Too many brackets"));
    bool negative = take(parser, "-") || take(parser, "−");
    if (!negative)
        take(parser, "+");
    if (!parse_power(parser, number))
        return false;
    *number = negative ? -*number : *number;
    parser->nesting--;
    return true;
}

/* A unit measures all of the product before it, so 3/4in is three quarters of an inch. A second
 * one would make an area or a ratio. */
static bool parse_product(Parser *parser, double *product)
{
    *product = 1;
    bool divides = false, has_unit = false;
    do {
        double factor;
        if (!parse_signed(parser, &factor))
            return false;
        *product = divides ? *product / factor : *product * factor;
        has_unit = has_unit || take_unit(parser, product);
        divides = take(parser, "/") || take(parser, "÷");
    } while (divides || take(parser, "*") || take(parser, "×"));
    return true;
}

static bool parse_sum(Parser *parser, double *sum)
{
    *sum = 0;
    bool subtracts = false;
    do {
        double term;
        if (!parse_product(parser, &term))
            return false;
        *sum += subtracts ? -term : term;
        subtracts = take(parser, "-") || take(parser, "−");
    } while (subtracts || take(parser, "+"));
    return true;
}

bool bt_quantity_parse(const char *text, BtQuantity quantity, BtUnits units, double *number, GError **error)
{
    /* Normalizing would turn 10³ into 103. */
    for (const char *at = text; *at; at = g_utf8_next_char(at))
        if (g_unichar_type(g_utf8_get_char(at)) == G_UNICODE_OTHER_NUMBER)
            return unexpected(&(Parser){.at = at, .error = error});
    /* This makes plain digits and signs of the full-width ones that Chinese input methods type. */
    g_autofree char *plain = g_utf8_normalize(text, -1, G_NORMALIZE_NFKC);
    Parser parser = {plain, quantity, units, 0, error};
    if (!parse_sum(&parser, number))
        return false;
    if (*parser.at)
        return unexpected(&parser);
    return isfinite(*number) || bt_fail(error, _("“%s” has no finite value"), text);
}
