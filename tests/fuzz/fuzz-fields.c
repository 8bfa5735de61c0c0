/* What people type into a field: a quantity, a place, a drawing's scale, or a parameter's value. */
#include "formats/value-text.h"
#include "fuzz/target.h"
#include "tools/coordinates.h"
#include "tools/quantity.h"
#include "view/scale-text.h"
#include "view/sheet.h"

static void read_as_numbers(const char *text)
{
    g_autoptr(GError) error = NULL;
    double number = 0;
    for (BtQuantity quantity = BT_QUANTITY_PLAIN; quantity <= BT_QUANTITY_ANGLE; quantity++)
        if (bt_fuzz_check_answer(bt_quantity_parse(text, quantity, BT_UNITS_IN, &number, &error), &error))
            g_assert_true(isfinite(number));

    BtVec3 from = {1, 2, 3}, place = {0};
    if (bt_fuzz_check_answer(bt_coordinates_parse(text, BT_PLANE_FRONT, BT_UNITS_MM, &from, &place, &error),
                             &error))
        g_assert_true(isfinite(place.x) && isfinite(place.y) && isfinite(place.z));

    if (bt_scale_parse(text, &number))
        g_assert_true(isfinite(number) && number > 0);
}

static void read_as_value(const BtParam *param, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BtValue) value = bt_value_parse(param, text, &error);
    if (!bt_fuzz_check_answer(value, &error))
        return;
    g_autofree char *printed = bt_value_print(param, value);
    g_autoptr(BtValue) again = bt_value_parse(param, printed, &error);
    g_assert_no_error(error);
    g_assert_true(bt_value_equal(again, value));
}

static void read_as_each_kind_of_value(const char *text)
{
    g_autoptr(GHashTable) tried = g_hash_table_new(NULL, NULL);
    for (const BtObjectType *const *type = bt_object_types(); *type; type++)
        for (int i = 0; i < bt_schema_count(&(*type)->schema); i++) {
            const BtParam *param = bt_schema_param(&(*type)->schema, i);
            if (g_hash_table_add(tried, GUINT_TO_POINTER(param->element << 8 | param->layout)))
                read_as_value(param, text);
        }
}

void bt_fuzz_one(const char *data, G_GNUC_UNUSED size_t size)
{
    /* The toolkit's fields give nothing else, and an operation line is checked first. */
    if (!g_utf8_validate(data, -1, NULL))
        return;
    g_auto(GStrv) texts = g_strsplit(data, "\n", -1);
    for (char **text = texts; *text; text++) {
        read_as_numbers(*text);
        read_as_each_kind_of_value(*text);
    }
}
