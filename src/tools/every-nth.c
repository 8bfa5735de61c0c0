#include "tools/every-nth.h"

#include "geom/closure.h"
#include "geom/net.h"
#include "geom/tube.h"
#include "ops/moves.h"
#include "ops/net-lines.h"
#include "tools/net-selection.h"
#include "tools/transforming.h"

#define MOST_STEP 9999
#define MOST_SUGGESTED_STEP 5

typedef struct {
    BtTool tool;
    BtSelection *before;
    int typed;  /* the number being typed, or 0 */
    char *hint; /* NULL until it has started */
} EveryNth;

static const BtChoice line_choices[] = {
    [BT_U] = {"rows", N_("Rows")}, [BT_V] = {"columns", N_("Columns")}, {NULL}};

static const BtParam params[] = {
    {"every", N_("Every"), N_("2 takes every second one, 3 every third."), BT_ELEMENT_INTEGER,
     .fallback = {2}, .range = BT_RANGE_BETWEEN, .min = 1, .max = MOST_STEP},
    {"offset", N_("Offset"), N_("The first one to take, from 0."), BT_ELEMENT_INTEGER,
     .range = BT_RANGE_BETWEEN, .max = MOST_STEP},
    {"lines", N_("Select"), N_("The rows follow each other in u, and the columns in v."), BT_ELEMENT_CHOICE,
     .choices = line_choices},
};
static const BtSchema schema = BT_SCHEMA(NULL, params);

static void clear(BtTool *tool)
{
    EveryNth *self = (EveryNth *)tool;
    g_clear_pointer(&self->before, bt_selection_free);
    g_free(self->hint);
}

/* NULL if it has no points. */
static const BtResult *result_of(const BtEditor *editor, const BtSelected *selected)
{
    const BtItem *item = bt_scene_find(editor->committed, selected->id);
    return item && item->result->handles ? item->result : NULL;
}

/* Flags the lines that hold selected points, and returns their number. */
static int find_touched(const BtSelected *selected, const BtBasis net[2], BtDirection fixed, bool **touched)
{
    *touched = g_new0(bool, net[fixed].count);
    int count = 0;
    for (guint k = 0; k < selected->points->len; k++) {
        int line = bt_net_line_of(net, fixed, bt_selected_point(selected, k)) % net[fixed].count;
        count += !(*touched)[line];
        (*touched)[line] = true;
    }
    return count;
}

static void add_every_nth(const BtRecord *options, const BtSelected *selected, const BtResult *result,
                          BtSelection *selection)
{
    BtBasis net[2];
    bt_result_net_size(result, net);
    BtDirection fixed = net[BT_U].count > 1 ? bt_record_choice(options, "lines") : BT_V;
    BtDirection across = bt_direction_other(fixed);
    int every = bt_record_integer(options, "every"), offset = bt_record_integer(options, "offset") % every;
    g_autofree bool *band = NULL;
    bool keeps_within = find_touched(selected, net, across, &band) > 1;
    for (int point = 0; point < result->handles->count; point++)
        if (bt_net_line_of(net, fixed, point) % every == offset &&
            (!keeps_within || band[bt_net_line_of(net, across, point)]))
            bt_selection_add_point(selection, selected->id, point);
}

static void update(BtTool *tool)
{
    EveryNth *self = (EveryNth *)tool;
    BtSelection *selection = bt_selection_objects(self->before);
    for (int i = 0; i < bt_selection_count(self->before); i++) {
        const BtSelected *selected = bt_selection_get(self->before, i);
        const BtResult *result = result_of(tool->editor, selected);
        if (result)
            add_every_nth(tool->options, selected, result, selection);
    }
    g_free(self->hint);
    /* Translators: "Rows" or "Columns", and the step. */
    self->hint = g_strdup_printf(
        _("%s, one in %d · Type the step · O offsets · T swaps rows and columns · Enter keeps · Esc cancels"),
        _(line_choices[bt_record_choice(tool->options, "lines")].label),
        bt_record_integer(tool->options, "every"));
    bt_editor_select(tool->editor, selection);
}

static void cancel(BtTool *tool)
{
    BtEditor *editor = tool->editor;
    tool->busy = false;
    bt_editor_select(editor, bt_selection_copy(((EveryNth *)tool)->before));
    bt_editor_use_tool(editor, &bt_select_tool);
}

/* Three or five lines round a vase have their box's middle off its axis, which is what they should scale
 * about. */
static void finish(BtTool *tool)
{
    BtEditor *editor = tool->editor;
    const BtSurface *surface = bt_editor_only_surface(editor);
    BtVec3 origin, axis;
    tool->busy = false;
    if (surface && bt_surface_tube_axis(surface, bt_record_choice(tool->options, "lines"), &origin, &axis))
        bt_editor_place_pivot(editor, &origin);
    bt_editor_use_tool(editor, &bt_select_tool);
}

static void press(BtTool *tool, G_GNUC_UNUSED const BtPointer *pointer)
{
    finish(tool);
}

static void set_option(BtTool *tool, const char *name, BtValue *value)
{
    bt_editor_set_tool_option(tool->editor, name, value);
    bt_value_unref(value);
}

static void type_step(EveryNth *self, int step)
{
    self->typed = step;
    if (step > 0)
        set_option(&self->tool, "every", bt_value_new_number(step));
}

static bool key_press(BtTool *tool, BtKey key)
{
    if (key == BT_KEY_BACKSPACE)
        type_step((EveryNth *)tool, ((EveryNth *)tool)->typed / 10);
    else
        (key == BT_KEY_ENTER ? finish : cancel)(tool);
    return true;
}

static bool typed(BtTool *tool, gunichar character)
{
    EveryNth *self = (EveryNth *)tool;
    int digit = g_unichar_digit_value(character), every = bt_record_integer(tool->options, "every");
    if (digit >= 0)
        type_step(self, self->typed * 10 < MOST_STEP ? self->typed * 10 + digit : digit);
    else if (g_unichar_tolower(character) == 'o')
        set_option(tool, "offset",
                   bt_value_new_number((bt_record_integer(tool->options, "offset") + 1) % every));
    else if (g_unichar_tolower(character) == 't')
        set_option(tool, "lines",
                   bt_value_new_word(line_choices[!bt_record_choice(tool->options, "lines")].word));
    else
        return false;
    return true;
}

static void draw(G_GNUC_UNUSED const BtTool *tool, G_GNUC_UNUSED BtPane pane,
                 G_GNUC_UNUSED const BtProjection *projection, G_GNUC_UNUSED BtDisplayList *list)
{
    /* The selection is the preview. */
}

static const char *hint(const BtTool *tool)
{
    const EveryNth *self = (const EveryNth *)tool;
    return self->hint ? self->hint : _(tool->class->help);
}

const BtToolClass bt_every_nth_tool = {
    .name = "every-nth",
    .label = N_("Select Every Nth"),
    .help = N_("Select rows or columns at even steps, as for flutes and ribs"),
    .options = &schema,
    .size = sizeof(EveryNth),
    .clear = clear,
    .press = press,
    .key_press = key_press,
    .typed = typed,
    .finish = finish,
    .step_back = cancel,
    .options_changed = update,
    .draw = draw,
    .hint = hint,
};

/* Round a loop, a step that does not divide the count leaves one odd gap. */
static int suggest_step(const BtBasis *lines)
{
    for (int step = 2; lines->periodic && step <= MIN(MOST_SUGGESTED_STEP, lines->count / 2); step++)
        if (lines->count % step == 0)
            return step;
    return 2;
}

/* Lines like the selected one; or else those that stand round a closed surface; or else columns. */
static void suggest_options(const BtSelected *selected, const BtResult *result, BtRecord *options)
{
    const BtSurface *surface = bt_result_plain_surface(result);
    BtBasis net[2];
    bt_result_net_size(result, net);
    g_autofree bool *rows = NULL, *columns = NULL;
    int n_rows = find_touched(selected, net, BT_U, &rows),
        n_columns = find_touched(selected, net, BT_V, &columns);
    bool by_rows =
        surface && (MIN(n_rows, n_columns) == 1 && n_rows != n_columns
                        ? n_rows == 1
                        : bt_surface_is_closed(surface, BT_U) && !bt_surface_is_closed(surface, BT_V));
    BtDirection fixed = by_rows ? BT_U : BT_V;
    bt_record_take(options, "lines", bt_value_new_word(line_choices[fixed].word));
    bt_record_take(options, "every", bt_value_new_number(suggest_step(&net[fixed])));
    if (selected->points->len > 0)
        bt_record_take(
            options, "offset",
            bt_value_new_number(MIN(bt_net_line_of(net, fixed, bt_selected_point(selected, 0)), MOST_STEP)));
}

void bt_editor_start_every_nth(BtEditor *editor)
{
    bt_editor_finish_tool(editor);
    if (!bt_editor_require_points(editor))
        return;
    bt_editor_use_tool(editor, &bt_every_nth_tool);
    EveryNth *self = (EveryNth *)editor->tool;
    self->before = bt_selection_copy(editor->selection);
    self->tool.busy = true;
    g_autoptr(BtRecord) blank = self->tool.options;
    self->tool.options = bt_record_copy(blank);
    for (int i = 0; i < bt_selection_count(self->before); i++) {
        const BtSelected *selected = bt_selection_get(self->before, i);
        const BtResult *result = result_of(editor, selected);
        if (result && (selected->points->len > 0) == (self->before->n_points > 0)) {
            suggest_options(selected, result, self->tool.options);
            break;
        }
    }
    update(&self->tool);
    bt_editor_changed(editor, BT_CHANGED_TOOL | BT_CHANGED_OVERLAY);
}
