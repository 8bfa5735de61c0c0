#include "formats/census.h"
#include "formats/codecs.h"
#include "formats/svg/element.h"
#include "formats/svg/syntax.h"
#include "geom/error.h"
#include "geom/tidy.h"

#include <glib/gi18n-lib.h>
#include <libxml/parser.h>

/* libxml2's own. */
#define XML_MOST_NESTING 256

G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlDoc, xmlFreeDoc)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(xmlParserCtxt, xmlFreeParserCtxt)

/* What is read of an element once, however often it is used. */
typedef struct {
    char *name;
    BtAffine transform;
    bool hidden, is_open; /* it is being visited */
    int visibility;       /* 1 for visible, −1 for hidden, 0 to inherit */
    GPtrArray *curves;    /* NULL unless it is a shape */
    BtVec2 viewport;      /* that they were read in */
    const xmlNode *target;
    BtVec3 offset; /* these two of a `use` */
} Reading;

typedef struct {
    BtIntake *intake;
    GHashTable *by_id, *readings, *hidden_classes;
    int n_lines;
} Reader;

typedef struct {
    BtAffine map;
    BtVec2 viewport;
    int group, uses, depth;
    bool invisible;
} Context;

static void visit(Reader *reader, const xmlNode *node, Context context, const xmlNode *use);

static void reading_free(Reading *reading)
{
    g_free(reading->name);
    g_clear_pointer(&reading->curves, g_ptr_array_unref);
    g_free(reading);
}

/* Illustrator hides layers by a class. */
static void note_hidden_classes(Reader *reader, const xmlNode *style)
{
    for (const xmlNode *text = style->children; text; text = text->next) {
        g_auto(GStrv) rules = g_strsplit(text->content ? (const char *)text->content : "", "}", -1);
        for (char **rule = rules; *rule; rule++) {
            g_auto(GStrv) parts = g_strsplit(*rule, "{", 2);
            g_auto(GStrv) selectors =
                parts[0] && parts[1] && g_regex_match_simple("display\\s*:\\s*none", parts[1], 0, 0)
                    ? g_strsplit(parts[0], ",", -1)
                    : NULL;
            for (char **selector = selectors; selector && *selector; selector++)
                if (*g_strstrip(*selector) == '.')
                    g_hash_table_add(reader->hidden_classes, g_strdup(*selector + 1));
        }
    }
}

static void index_elements(Reader *reader, const xmlNode *node)
{
    char *id = bt_svg_attribute(node, "id");
    if (id && !g_hash_table_contains(reader->by_id, id))
        g_hash_table_insert(reader->by_id, g_steal_pointer(&id), (xmlNode *)node);
    g_free(id);
    reader->n_lines = MAX(reader->n_lines, bt_svg_line(node));
    if (bt_svg_is(node, "style"))
        note_hidden_classes(reader, node);
    for (const xmlNode *child = xmlFirstElementChild((xmlNode *)node); child;
         child = xmlNextElementSibling((xmlNode *)child))
        index_elements(reader, child);
}

static bool is_hidden(const Reader *reader, const xmlNode *node)
{
    g_autofree char *display = bt_svg_property(node, "display"), *classes = bt_svg_attribute(node, "class");
    g_auto(GStrv) words = g_strsplit(classes ?: "", " ", -1);
    for (char **word = words; *word; word++)
        if (g_hash_table_contains(reader->hidden_classes, *word))
            return true;
    return g_strcmp0(display, "none") == 0;
}

static void report_effects(Reader *reader, const xmlNode *node)
{
    static const char *const effects[] = {"clip-path",  "mask",       "marker",          "marker-start",
                                          "marker-mid", "marker-end", "transform-origin"};
    for (guint i = 0; i < G_N_ELEMENTS(effects); i++) {
        g_autofree char *value = bt_svg_property(node, effects[i]);
        g_autofree char *what =
            value && !g_str_equal(value, "none") ? g_strdup_printf(_("“%s” property"), effects[i]) : NULL;
        if (what)
            bt_intake_skip(reader->intake, bt_svg_line(node), what);
    }
}

static bool takes_percentages(const xmlNode *shape)
{
    return !bt_svg_is(shape, "path") && !bt_svg_is(shape, "polyline") && !bt_svg_is(shape, "polygon");
}

static Reading *read_element(Reader *reader, const xmlNode *node, BtVec2 viewport)
{
    Reading *reading = g_hash_table_lookup(reader->readings, node);
    if (reading && reading->curves && bt_vec2_distance(reading->viewport, viewport) > 0 &&
        takes_percentages(node)) {
        g_ptr_array_unref(reading->curves);
        reading->curves = bt_svg_shape(reader->intake, node, reading->viewport = viewport);
    }
    if (reading)
        return reading;

    g_autofree char *transform = bt_svg_property(node, "transform"),
                    *visibility = bt_svg_property(node, "visibility"), *link = bt_svg_attribute(node, "href");
    reading = g_new(Reading, 1);
    *reading = (Reading){bt_svg_attribute(node, "label") ?: bt_svg_attribute(node, "id"),
                         bt_affine_identity(),
                         is_hidden(reader, node),
                         .visibility = !visibility || g_str_equal(visibility, "inherit") ? 0
                                       : g_str_equal(visibility, "visible")              ? 1
                                                                                         : -1,
                         bt_svg_shape(reader->intake, node, viewport),
                         viewport};
    g_hash_table_insert(reader->readings, (xmlNode *)node, reading);
    if (transform && !bt_svg_transform(transform, &reading->transform)) {
        reading->transform = bt_affine_identity();
        bt_intake_skip(reader->intake, bt_svg_line(node), _("transform that cannot be read"));
    }
    if (bt_svg_is(node, "use")) {
        reading->target = link && *link == '#' ? g_hash_table_lookup(reader->by_id, link + 1) : NULL;
        reading->offset = bt_vec3(bt_svg_size(reader->intake, node, "x", viewport.x, 0),
                                  bt_svg_size(reader->intake, node, "y", viewport.y, 0), 0);
    }
    report_effects(reader, node);
    return reading;
}

static bool read_view_box(const xmlNode *node, double box[4])
{
    g_autofree char *text = bt_svg_attribute(node, "viewBox");
    const char *at = text;
    for (int i = 0; i < 4; i++)
        if (!at || !bt_svg_next_number(&at, &box[i]))
            return false;
    return box[2] > 0 && box[3] > 0;
}

/* From the view box, if there is one, to a viewport of this size at the origin. */
static BtAffine enter_viewport(const xmlNode *node, BtVec2 size, BtVec2 *viewport)
{
    double box[4];
    *viewport = size;
    if (!read_view_box(node, box))
        return bt_affine_identity();
    *viewport = bt_vec2(box[2], box[3]);
    g_autofree char *aspect = bt_svg_attribute(node, "preserveAspectRatio") ?: g_strdup("");
    BtVec2 scale = {size.x / box[2], size.y / box[3]};
    if (!strstr(aspect, "none"))
        scale.x = scale.y = (strstr(aspect, "slice") ? fmax : fmin)(scale.x, scale.y);
    BtVec2 share = {strstr(aspect, "xMin")   ? 0
                    : strstr(aspect, "xMax") ? 1
                                             : 0.5,
                    strstr(aspect, "YMin")   ? 0
                    : strstr(aspect, "YMax") ? 1
                                             : 0.5};
    return (BtAffine){{{scale.x, 0, 0, share.x * (size.x - scale.x * box[2]) - scale.x * box[0]},
                       {0, scale.y, 0, share.y * (size.y - scale.y * box[3]) - scale.y * box[1]},
                       {0, 0, 1, 0}}};
}

static void enter_inner_viewport(Reader *reader, const xmlNode *node, const xmlNode *use, Context *context)
{
    BtVec2 outer = context->viewport;
    BtVec2 size = {bt_svg_size(reader->intake, node, "width", outer.x, outer.x),
                   bt_svg_size(reader->intake, node, "height", outer.y, outer.y)};
    if (use)
        size = bt_vec2(bt_svg_size(reader->intake, use, "width", outer.x, size.x),
                       bt_svg_size(reader->intake, use, "height", outer.y, size.y));
    BtAffine inner = enter_viewport(node, size, &context->viewport);
    inner.m[0][3] += bt_svg_size(reader->intake, node, "x", outer.x, 0);
    inner.m[1][3] += bt_svg_size(reader->intake, node, "y", outer.y, 0);
    context->map = bt_affine_then(&inner, &context->map);
}

static void visit_children(Reader *reader, const xmlNode *node, Context context)
{
    for (xmlNode *child = xmlFirstElementChild((xmlNode *)node); child;
         child = xmlNextElementSibling(child)) {
        bool chooses = bt_svg_is(node, "switch");
        if (chooses &&
            (xmlHasProp(child, (const xmlChar *)"requiredExtensions") || bt_svg_is(child, "foreignObject")))
            continue;
        visit(reader, child, context, NULL);
        if (chooses)
            break;
    }
}

/* Definitions, descriptions, paint, and other programs' own elements. */
static bool draws_nothing(const xmlNode *node)
{
    static const char *const names[] = {"clipPath",  "defs",           "desc",   "filter", "font",
                                        "font-face", "linearGradient", "marker", "mask",   "metadata",
                                        "pattern",   "radialGradient", "script", "style",  "symbol",
                                        "title",     "view",           NULL};
    return g_strv_contains(names, (const char *)node->name) ||
           (node->ns && node->ns->href && !strstr((const char *)node->ns->href, "w3.org/2000/svg") &&
            node->ns->prefix);
}

static void visit(Reader *reader, const xmlNode *node, Context context, const xmlNode *use)
{
    bool is_viewport = bt_svg_is(node, "svg") || (use && bt_svg_is(node, "symbol"));
    if (!bt_intake_goes_on(reader->intake, context.uses > 0 ? MAX(context.uses, context.depth / 16) : 0) ||
        (!is_viewport && draws_nothing(node)))
        return;
    Reading *reading = read_element(reader, node, context.viewport);
    BtTag tag = {use ? NULL : reading->name, context.group, reading->hidden, .line = bt_svg_line(node)};
    if (context.uses == 0)
        bt_intake_set_progress(reader->intake, (double)tag.line / MAX(reader->n_lines, 1));
    context.map = bt_affine_then(&reading->transform, &context.map);
    context.invisible = reading->visibility ? reading->visibility < 0 : context.invisible;
    context.depth++;
    if (reading->is_open) {
        bt_intake_skip(reader->intake, tag.line, _("“use” of an element within itself"));
        return;
    }

    reading->is_open = true;
    if (reading->curves) {
        tag.hidden |= context.invisible;
        if (reading->curves->len > 1)
            tag = (BtTag){.group = bt_intake_add_group(reader->intake, tag), .line = tag.line};
        for (guint i = 0; i < reading->curves->len; i++)
            bt_intake_add_curve(reader->intake, tag, reading->curves->pdata[i], &context.map);
    } else if (reading->target) {
        BtAffine shift = bt_affine_translation(reading->offset);
        context.map = bt_affine_then(&shift, &context.map);
        context.group = tag.name || tag.hidden ? bt_intake_add_group(reader->intake, tag) : context.group;
        context.uses++;
        visit(reader, reading->target, context, node);
    } else if (is_viewport || bt_svg_is(node, "g") || bt_svg_is(node, "a") || bt_svg_is(node, "switch")) {
        if (is_viewport)
            enter_inner_viewport(reader, node, use, &context);
        context.group = bt_intake_add_group(reader->intake, tag);
        visit_children(reader, node, context);
    } else {
        g_autofree char *what = g_strdup_printf("<%s>", (const char *)node->name);
        bt_intake_skip(reader->intake, tag.line,
                       bt_svg_is(node, "use") ? _("“use” of something that is not in the file") : what);
    }
    reading->is_open = false;
}

/* Upright and in millimetres. The page is turned over in place, so a view box keeps its numbers. */
static Context page_context(BtIntake *intake, const xmlNode *root)
{
    double box[4];
    if (!read_view_box(root, box))
        box[0] = box[1] = box[2] = box[3] = 0;
    BtVec2 size = {bt_svg_size(intake, root, "width", NAN, NAN),
                   bt_svg_size(intake, root, "height", NAN, NAN)};
    double scale = isnan(size.x) ? size.y / box[3] : size.x / box[2];
    scale = isfinite(scale) ? scale : 1;
    size = bt_vec2(isnan(size.x) ? scale * box[2] : size.x, isnan(size.y) ? scale * box[3] : size.y);

    Context context = {0};
    BtAffine fit = enter_viewport(root, size, &context.viewport);
    double millimetres = 25.4 / BT_SVG_PIXELS_AN_INCH, x = bt_number_tidy(fit.m[0][0] * millimetres, 1e-3),
           y = bt_number_tidy(fit.m[1][1] * millimetres, 1e-3);
    context.map = (BtAffine){{{x, 0, 0, 0}, {0, -y, 0, y * (2 * box[1] + context.viewport.y)}, {0, 0, 1, 0}}};
    return context;
}

bool bt_svg_read(BtIntake *intake, GBytes *bytes, GError **error)
{
    size_t length;
    const char *text = g_bytes_get_data(bytes, &length);
    if (!bt_census_xml(text, length, error))
        return false;
    g_autoptr(xmlParserCtxt) parser = xmlNewParserCtxt();
    g_autoptr(xmlDoc) document =
        xmlCtxtReadMemory(parser, text, (int)length, NULL, NULL,
                          XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING | XML_PARSE_BIG_LINES);
    const xmlNode *root = xmlDocGetRootElement(document);
    if (!root) {
        const xmlError *fault = xmlCtxtGetLastError(parser);
        /* Its code depends on the version of libxml2. */
        if (fault && fault->message && g_str_has_prefix(fault->message, "Excessive depth"))
            return bt_fail(error, _("its parts are nested deeper than the limit of %d"), XML_MOST_NESTING);
        g_autofree char *cause =
            g_strchomp(g_utf8_make_valid(fault && fault->message ? fault->message : "", -1));
        return bt_fail(error, _("line %d: this is not well-formed XML: %s"), fault ? fault->line : 1, cause);
    }
    if (!bt_svg_is(root, "svg"))
        return bt_fail(error, _("this is no SVG file: it holds <%s>"), (const char *)root->name);

    g_autoptr(GHashTable) by_id = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                          classes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) readings = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)reading_free);
    Reader reader = {intake, by_id, readings, classes};
    index_elements(&reader, root);
    intake->units = BT_UNITS_MM;
    intake->may_be_flat = true;
    Context context = page_context(intake, root);
    Reading *own = read_element(&reader, root, context.viewport);
    own->is_open = true;
    context.map = bt_affine_then(&own->transform, &context.map);
    visit_children(&reader, root, context);
    return true;
}
