#include "tools/monkey.h"

#define ANY(random, array) (array)[g_rand_int_range(random, 0, G_N_ELEMENTS(array))]

static const char *any_id(const BtDocument *document, GRand *random)
{
    return document->n_objects ? document->objects[g_rand_int_range(random, 0, document->n_objects)]->id
                               : "none";
}

static void add_element(GString *line, const BtParam *param, const BtDocument *document, GRand *random)
{
    static const char *const numbers[] = {"0",    "1", "1",  "2", "3",  "0.5",
                                          "0.25", "4", "-2", "7", "30", "0.01"};
    static const char *const integers[] = {"0", "1", "1", "2", "2", "3", "4", "5"};
    static const char *const words[] = {"clay", "ball", "a", "b", "\"船 <&>\""};
    int n_choices = 0;
    while (param->choices && param->choices[n_choices].word)
        n_choices++;
    switch (param->element) {
    case BT_ELEMENT_NUMBER:
    case BT_ELEMENT_COLOR:
        g_string_append(line, ANY(random, numbers));
        break;
    case BT_ELEMENT_INTEGER:
        g_string_append(line, ANY(random, integers));
        break;
    case BT_ELEMENT_FLAG:
        g_string_append(line, g_rand_boolean(random) ? "true" : "false");
        break;
    case BT_ELEMENT_VECTOR:
        for (int axis = 0; axis < 3; axis++)
            g_string_append_printf(line, "%c%s", axis ? ',' : '[', ANY(random, numbers));
        g_string_append_c(line, ']');
        break;
    case BT_ELEMENT_CHOICE:
        g_string_append_printf(line, "\"%s\"", param->choices[g_rand_int_range(random, 0, n_choices)].word);
        break;
    case BT_ELEMENT_OBJECT:
        g_string_append_printf(line, "\"%s\"", any_id(document, random));
        break;
    default:
        g_string_append(line, ANY(random, words));
    }
}

static void add_lists(GString *line, const BtParam *param, int depth, int count, const BtDocument *document,
                      GRand *random)
{
    if (depth == 0) {
        add_element(line, param, document, random);
        return;
    }
    for (int i = 0; i < count; i++) {
        g_string_append_c(line, i ? ',' : '[');
        add_lists(line, param, depth - 1, count, document, random);
    }
    g_string_append_c(line, ']');
}

char *bt_monkey_line(const BtOperation *operation, const BtDocument *document, GRand *random)
{
    static const int few[] = {1, 1, 1, 2, 2, 3}, several[] = {2, 4, 4, 5};
    GString *line = g_string_new(operation->name);
    for (int i = 0; i < bt_schema_count(&operation->schema); i++) {
        const BtParam *param = bt_schema_param(&operation->schema, i);
        if (param->presence != BT_PRESENCE_REQUIRED && g_rand_int_range(random, 0, 4) > 0)
            continue;
        int depth = MIN((int)param->layout, 2),
            count = param->element == BT_ELEMENT_VECTOR ? ANY(random, several) : ANY(random, few);
        g_string_append_printf(line, " %s=", param->name);
        add_lists(line, param, depth, param->length ?: count, document, random);
    }
    return g_string_free(line, FALSE);
}
