/* A record of numbers, flags and choices as plain data, to be copied with the views. A key is its parameter's
 * index. */
#pragma once

#include "model/record.h"

#define BT_MOST_SETTINGS 32

/* All zero leaves everything out. */
typedef struct {
    guint32 given; /* a bit for each key */
    double numbers[BT_MOST_SETTINGS][4];
} BtSettings;

/* The record has been checked. */
void bt_settings_read(BtSettings *settings, const BtRecord *record);
BtRecord *bt_settings_record(const BtSettings *settings, const BtSchema *schema);
bool bt_settings_equal(const BtSettings *a, const BtSettings *b);

/* NULL if it is left out. */
static inline const double *bt_settings_given(const BtSettings *settings, int key)
{
    return settings->given >> key & 1 ? settings->numbers[key] : NULL;
}

/* If it is left out, its default. */
static inline const double *bt_settings_get(const BtSettings *settings, const BtSchema *schema, int key)
{
    return bt_settings_given(settings, key) ?: schema->params[key].fallback;
}

/* Takes as many numbers as the key has; NULL leaves it out. They are not checked. */
void bt_settings_set_numbers(BtSettings *settings, const BtSchema *schema, int key, const double *numbers);
/* For a key of one number. Its default is left out. */
void bt_settings_set(BtSettings *settings, const BtSchema *schema, int key, double number);
