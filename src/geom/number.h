/* Numbers as text, the same in every locale. */
#pragma once

#include <glib.h>

/* Returned by value, so `bt_number_text(x).text` can be passed straight to printf. */
typedef struct {
    char text[32];
} BtNumberText;

/* The shortest text that reads back as exactly `number`, which must be finite. It is valid JSON. */
BtNumberText bt_number_text(double number);

/* `number` rounded to `digits` significant digits. Never −0. */
double bt_number_round(double number, int digits);
/* The same, for people to read. */
BtNumberText bt_number_rounded(double number, int digits);
