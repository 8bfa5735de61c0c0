#include "output/draw.h"
#include "cli/command.h"
#include "view/navigate.h"
#include "view/scale-text.h"

typedef struct {
    char *output, *view, *window, *size, *viewport, *scale, *raster, *fill_rule;
    GStrv show, objects, settings;
    gboolean stretch, hidden_lines, dashed, fill, antialias;
} Options;

static void options_clear(Options *options)
{
    g_free(options->output);
    g_free(options->view);
    g_free(options->window);
    g_free(options->size);
    g_free(options->viewport);
    g_free(options->scale);
    g_free(options->raster);
    g_free(options->fill_rule);
    g_strfreev(options->show);
    g_strfreev(options->objects);
    g_strfreev(options->settings);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Options, options_clear)

static bool read_four(const char *text, double *numbers)
{
    g_auto(GStrv) parts = g_strsplit(text, ",", -1);
    bool is_good = g_strv_length(parts) == 4;
    for (int i = 0; is_good && i < 4; i++)
        is_good = bt_call_read_number("", g_strstrip(parts[i]), &numbers[i], NULL);
    return is_good;
}

static bool read_window(const char *text, BtSheetPlan *plan, GError **error)
{
    double sides[4];
    if (!read_four(text, sides))
        return bt_misuse(error, _("--window must be L,B,R,T, such as -50,0,50,80, but is “%s”"), text);
    plan->sheet.view.window = (BtWindow){sides[0], sides[1], sides[2], sides[3]};
    plan->has_window = true;
    g_autoptr(GError) fault = NULL;
    return bt_window_check(&plan->sheet.view.window, &fault) ||
           bt_misuse(error, "--window %s: %s", text, fault->message);
}

static bool read_viewport(const char *text, BtSheetPlan *plan, GError **error)
{
    double numbers[4];
    if (!read_four(text, numbers) || numbers[2] <= 0 || numbers[3] <= 0)
        return bt_misuse(error, _("--viewport must be X,Y,W,H, such as 40,40,640,360, but is “%s”"), text);
    plan->sheet.viewport =
        (BtRect){{numbers[0], numbers[1]}, {numbers[0] + numbers[2], numbers[1] + numbers[3]}};
    plan->has_viewport = true;
    return true;
}

static bool read_size(const char *text, BtSheetPlan *plan, GError **error)
{
    int sides[2];
    g_autofree char *word = g_ascii_strdown(text, -1);
    int paper = bt_choices_find(bt_paper_choices, word);
    if (paper < 0 && !bt_call_read_integers(text, "xX", 1, BT_MAX_PICTURE_SIDE, sides, 2)) {
        g_autofree char *papers = bt_choices_list(bt_paper_choices);
        return bt_misuse(
            error,
            _("--size must be WxH, such as 1280x720, with sides from 1 to %d, or one of %s, but is “%s”"),
            BT_MAX_PICTURE_SIDE, papers, text);
    }
    plan->sheet.page = paper < 0 ? (BtPage){.size = bt_vec2(sides[0], sides[1])} : bt_paper_page(paper);
    plan->has_page = true;
    return true;
}

static bool read_show(const char *text, BtSheetPlan *plan, GError **error)
{
    g_auto(GStrv) words = g_strsplit(text, ",", -1);
    for (char **word = words; *word; word++) {
        int show = bt_choices_find(bt_show_choices, g_strstrip(*word));
        if (show < 0) {
            g_autofree char *known = bt_choices_list(bt_show_choices);
            return bt_misuse(error, _("--show takes any of %s, but not “%s”"), known, *word);
        }
        plan->sheet.shows[show] = true;
    }
    return true;
}

static bool read_scale(const Options *options, BtSheetPlan *plan, GError **error)
{
    if (options->stretch)
        return bt_misuse(error, _("a drawing cannot have both --stretch and --scale"));
    if (options->viewport && !options->size)
        return bt_misuse(error, _("with --scale, --viewport needs a --size"));
    return bt_scale_parse(options->scale, &plan->scale) ||
           bt_misuse(error, _("--scale must be a ratio such as 1:2 or 5:1, but is “%s”"), options->scale);
}

static bool read_scan(const Options *options, BtSheet *sheet, GError **error)
{
    int method, rule;
    if (!bt_call_read_choice("--raster", options->raster,
                             bt_schema_param(&bt_explain_schema, BT_EXPLAIN_RASTER)->choices, &method,
                             error) ||
        !bt_call_read_choice("--fill-rule", options->fill_rule,
                             bt_schema_param(&bt_explain_schema, BT_EXPLAIN_FILL)->choices + 1, &rule, error))
        return false;
    sheet->is_raster = options->raster || options->antialias;
    sheet->scan =
        (BtScanStyle){method, options->antialias, options->fill || options->fill_rule, rule, options->raster};
    sheet->hiding = options->dashed         ? BT_HIDING_DASH
                    : options->hidden_lines ? BT_HIDING_REMOVE
                                            : BT_HIDING_NONE;
    return !options->dashed || !sheet->is_raster ||
           bt_misuse(error, _("a raster drawing has no dashes; use --hidden-lines in place of --dashed"));
}

static bool read_options(const Options *options, BtSheetPlan *plan, GError **error)
{
    if (!options->output)
        return bt_misuse(error, _("name the drawing to write with -o"));
    plan->sheet.stretch = options->stretch;
    for (char **list = options->show; list && *list; list++)
        if (!read_show(*list, plan, error))
            return false;
    return read_scan(options, &plan->sheet, error) &&
           (!options->window || read_window(options->window, plan, error)) &&
           (!options->size || read_size(options->size, plan, error)) &&
           (!options->viewport || read_viewport(options->viewport, plan, error)) &&
           (!options->scale || read_scale(options, plan, error));
}

/* The names that --view may take are known only now, but a wrong one is still bad usage. */
static bool choose_view(const char *name, const BtModel *model, BtSheetPlan *plan, GError **error)
{
    g_autoptr(GError) fault = NULL;
    return bt_sheet_plan_choose_view(plan, name, model->scene, &model->views, &fault) ||
           bt_misuse(error, "--view: %s", fault->message);
}

static bool draw(const BtCall *call, GError **error)
{
    g_auto(Options) options = {0};
    const GOptionEntry entries[] = {
        {"output", 'o', 0, G_OPTION_ARG_FILENAME, &options.output,
         N_("The drawing to write: .svg, .pdf or .png"), "OUT"},
        {"view", 0, 0, G_OPTION_ARG_FILENAME, &options.view,
         N_("top, front, right, camera or a named view; by default the canvas’s plane"), "VIEW"},
        {"window", 0, 0, G_OPTION_ARG_FILENAME, &options.window,
         N_("What to draw, in model units; by default the whole model"), "L,B,R,T"},
        {"size", 0, 0, G_OPTION_ARG_FILENAME, &options.size,
         N_("The page in pixels, or a paper such as a4 or a3-landscape"), "WxH"},
        {"viewport", 0, 0, G_OPTION_ARG_FILENAME, &options.viewport,
         N_("Where to draw it, from the top left; by default the whole page"), "X,Y,W,H"},
        {"stretch", 0, 0, G_OPTION_ARG_NONE, &options.stretch, N_("Fill the viewport, at unequal scales"),
         NULL},
        {"scale", 0, 0, G_OPTION_ARG_FILENAME, &options.scale, N_("Draw true to scale, as in 1:2 or 5:1"),
         "A:B"},
        {"show", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.show,
         N_("Add any of isocurves, net, points, names, grid, axes, frame, construction, basis, hull, knots, "
            "tangent, circle, labels, pixels, clipping, ray, combs, seams, deviation, waterline"),
         "LIST"},
        {"object", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.objects,
         N_("Explain this spline, and not all; may be repeated"), "ID"},
        {"set", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options.settings,
         N_("Set a key of “explain” or “analysis” for the overlays, as in u=0.3; may be repeated"),
         "KEY=VALUE"},
        {"hidden-lines", 0, 0, G_OPTION_ARG_NONE, &options.hidden_lines,
         N_("Add silhouettes, and remove what the surfaces hide"), NULL},
        {"dashed", 0, 0, G_OPTION_ARG_NONE, &options.dashed, N_("The same, but dash what they hide"), NULL},
        {"raster", 0, 0, G_OPTION_ARG_FILENAME, &options.raster,
         N_("Draw lines one pixel wide, by this method"), "dda|midpoint|bresenham"},
        {"fill", 0, 0, G_OPTION_ARG_NONE, &options.fill, N_("Fill the closed curves"), NULL},
        {"fill-rule", 0, 0, G_OPTION_ARG_FILENAME, &options.fill_rule,
         N_("Fill them by this rule; by default even-odd"), "even-odd|non-zero"},
        {"antialias", 0, 0, G_OPTION_ARG_NONE, &options.antialias,
         N_("Draw in pixels, and give each its share of a line or a fill"), NULL},
        G_OPTION_ENTRY_NULL,
    };
    g_auto(GStrv) arguments = bt_call_parse(call, entries, NULL, error);
    BtSheetPlan plan = {0};
    g_auto(BtModel) model = {0};
    return arguments && read_options(&options, &plan, error) &&
           bt_model_load_whole(&model, arguments[0], error) &&
           choose_view(options.view, &model, &plan, error) &&
           bt_model_apply_settings(&model, options.settings, error) &&
           bt_draw_to_file(model.scene, &plan, &(BtOverlays){model.views, options.objects}, options.output,
                           error);
}

const BtCliCommand bt_draw_command = {
    .name = "draw",
    .usage = "IN -o OUT",
    .summary = N_("Make a line drawing of a model"),
    .details = N_(
        "The curves and edges are clipped to the window, which is centred in the viewport at equal scales.\n"
        "With a paper or --scale, the page and the viewport are in millimetres.\n\n"
        "Examples:\n  batten-cli draw hull.batten -o lines.svg --view front --show isocurves\n"
        "  batten-cli draw vase.batten -o vase.pdf --show isocurves --scale 1:2 --size a4\n"
        "  batten-cli draw teapot.batten -o teapot.svg --view camera --hidden-lines\n"
        "  batten-cli draw curve.batten -o figure.pdf --show construction,labels,basis --set u=0.3\n"
        "  batten-cli draw icon.batten -o icon.png --window 0,0,32,32 --size 32x32 --fill\n"),
    .min_arguments = 1,
    .max_arguments = 1,
    .run = draw,
};
