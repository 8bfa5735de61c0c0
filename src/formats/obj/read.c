/* The free-form curves and surfaces of Wavefront OBJ. */
#include "formats/codecs.h"
#include "formats/obj/words.h"
#include "formats/raw-spline.h"
#include "formats/scanning.h"
#include "geom/chain.h"
#include "geom/error.h"
#include "geom/knots.h"
#include "geom/mend-loops.h"
#include "geom/net.h"
#include "geom/rebase.h"

#include <glib/gi18n-lib.h>

#define BLANKS " \t"
/* As a part of the surface's size. */
#define NOTED_GAP 1e-4

/* An element from its first statement to its `end`. */
typedef struct {
    const char *keyword; /* NULL between elements */
    int line;
    BtRawSpline raw;
    GPtrArray *loops;
    bool has_outer;
    GError *fault;
} Element;

typedef struct {
    BtIntake *intake;
    int line;
    GArray *vertices[2]; /* BtVec4, not weighted: in space, and in (u, v). One that is damaged has a weight of
                            NAN. */
    GPtrArray *paths;    /* of curv2; NULL for one that is damaged */
    GArray *numbers;     /* of the present statement */
    char *name, *type;
    bool is_rational;
    int degree[2];
    Element element;
} Reader;

static bool read_numbers(Reader *reader, const char *text)
{
    g_array_set_size(reader->numbers, 0);
    for (text += strspn(text, BLANKS); *text; text += strspn(text, BLANKS)) {
        double number;
        if (!bt_scan_number(&text, &number) || (*text && !strchr(BLANKS "/", *text)))
            return false;
        g_array_append_val(reader->numbers, number);
        text += strcspn(text, BLANKS);
    }
    return true;
}

static double number_at(const Reader *reader, guint index, double otherwise)
{
    return index < reader->numbers->len ? g_array_index(reader->numbers, double, index) : otherwise;
}

/* −1 if there is none. */
static int index_among(double number, guint count)
{
    double index = number < 0 ? count + number : number - 1;
    return index >= 0 && index < count && index == floor(index) ? (int)index : -1;
}

static void note_fault(Element *element, const char *cause)
{
    if (!element->fault)
        g_set_error_literal(&element->fault, BT_ERROR, BT_ERROR_INVALID, cause);
}

static void add_vertex(Reader *reader, bool in_domain, bool is_good)
{
    guint count = reader->numbers->len, n_axes = in_domain ? 2 : 3;
    /* Six numbers are a place and a colour. */
    double weight = count == n_axes + 1 || count == 7 ? number_at(reader, n_axes, 1) : 1;
    BtVec4 vertex = {number_at(reader, 0, 0), number_at(reader, 1, 0),
                     in_domain ? 0 : number_at(reader, 2, 0), is_good && count + 1 >= n_axes ? weight : NAN};
    g_array_append_val(reader->vertices[in_domain], vertex);
}

static BtCurve *part_between(const BtCurve *curve, double from, double to)
{
    BtInterval domain = bt_basis_domain(&curve->basis);
    BtInterval part = {bt_basis_snap(&curve->basis, MAX(MIN(from, to), domain.min)),
                       bt_basis_snap(&curve->basis, MIN(MAX(from, to), domain.max))};
    bool is_whole = part.min >= part.max || bt_interval_width(part) > (1 - 1e-7) * bt_interval_width(domain);
    g_autoptr(BtCurve) kept = is_whole ? bt_curve_ref(curve) : bt_curve_part(curve, part);
    return (from > to ? bt_curve_reverse : bt_curve_ref)(kept);
}

static void add_loop(Reader *reader, bool is_outer)
{
    GPtrArray *loop = bt_curves_new();
    g_ptr_array_add(reader->element.loops, loop);
    reader->element.has_outer |= is_outer;
    for (guint i = 0; i < reader->numbers->len; i += 3) {
        int index = index_among(number_at(reader, i + 2, 0), reader->paths->len);
        if (index < 0 || !reader->paths->pdata[index])
            note_fault(&reader->element, _("a trimming curve is missing or damaged"));
        else if (!bt_intake_spend(reader->intake,
                                  ((const BtCurve *)reader->paths->pdata[index])->basis.count))
            note_fault(&reader->element, _("it has too many parts"));
        else
            g_ptr_array_add(loop, part_between(reader->paths->pdata[index], number_at(reader, i, 0),
                                               number_at(reader, i + 1, 0)));
    }
}

/* The number of points along each direction is known only from the parameters. */
static void settle_knots(const Reader *reader, Element *element, int n_directions)
{
    BtRawSpline *raw = &element->raw;
    bool is_bezier = g_strcmp0(reader->type, "bezier") == 0;
    if (!is_bezier && g_strcmp0(reader->type, "bspline") != 0)
        note_fault(element, _("its cstype is neither bspline nor bezier"));
    for (int d = 0; d < n_directions; d++) {
        g_autoptr(GArray) given = g_array_copy(raw->knots[d]);
        raw->degree[d] = CLAMP(reader->degree[d], 0, BT_MAX_DEGREE + 1);
        raw->count[d] = n_directions == 1 ? (int)raw->points->len : (int)given->len - raw->degree[d] - 1;
        if (given->len < 2)
            note_fault(element, _("it has no “parm”"));
        else if (is_bezier)
            bt_raw_spline_set_pieces(raw, d, (const double *)given->data, (int)given->len);
    }
}

static void add_surface(Reader *reader, Element *element, BtTag tag)
{
    g_auto(BtShape) shape = {BT_SHAPE_SURFACE, .surface = bt_raw_spline_surface(&element->raw, reader->intake,
                                                                                tag.line, &element->fault)};
    if (!shape.surface)
        return;
    g_autoptr(GPtrArray) loops = bt_loops_new();
    double gap = 0;
    if (!element->has_outer)
        g_ptr_array_add(loops, bt_domain_loop(shape.surface));
    for (guint i = 0; i < element->loops->len; i++) {
        g_autoptr(GPtrArray) ordered = bt_loop_ordered(element->loops->pdata[i], shape.surface);
        g_ptr_array_add(loops, bt_loop_closed(ordered, shape.surface, &gap));
    }
    if (gap > NOTED_GAP * bt_box_size(shape.surface->hull))
        bt_intake_repair(reader->intake, tag.line, _("gap in a boundary"));
    shape.trim = bt_loops_trim(loops, shape.surface);
    bt_intake_add_shape(reader->intake, tag, &shape, NULL);
}

static void end_element(Reader *reader)
{
    Element *element = &reader->element;
    if (!element->keyword)
        return;
    BtTag tag = {reader->name, .line = element->line};
    bool is_surface = g_str_equal(element->keyword, "surf"), is_path = g_str_equal(element->keyword, "curv2");
    settle_knots(reader, element, 1 + is_surface);
    BtInterval range = element->raw.range[BT_U];
    element->raw.range[BT_U] = is_surface ? range : (BtInterval){0};
    g_autoptr(BtCurve) curve =
        element->fault || is_surface
            ? NULL
            : bt_raw_spline_curve(&element->raw, reader->intake, tag.line, &element->fault);
    g_autoptr(BtCurve) part = curve && !is_path ? part_between(curve, range.min, range.max) : NULL;
    if (is_surface && !element->fault)
        add_surface(reader, element, tag);
    if (part)
        bt_intake_add_curve(reader->intake, tag, part, NULL);
    if (is_path)
        g_ptr_array_add(reader->paths, g_steal_pointer(&curve));
    if (element->fault)
        bt_intake_refuse(reader->intake, tag.line, element->keyword, element->fault);
    bt_raw_spline_clear(&element->raw);
    g_ptr_array_unref(element->loops);
    g_clear_error(&element->fault);
    *element = (Element){0};
}

/* False if one is missing or damaged. */
static bool gather_vertices(const Reader *reader, guint first, bool in_domain, GArray *points,
                            GArray *weights)
{
    const GArray *vertices = reader->vertices[in_domain];
    for (guint i = first; i < reader->numbers->len; i++) {
        int index = index_among(number_at(reader, i, 0), vertices->len);
        if (index < 0 || isnan(g_array_index(vertices, BtVec4, index).w))
            return false;
        g_array_append_vals(points, (BtVec3[]){bt_vec4_xyz(g_array_index(vertices, BtVec4, index))}, 1);
        if (weights)
            g_array_append_vals(weights, &g_array_index(vertices, BtVec4, index).w, 1);
    }
    return true;
}

static void begin_element(Reader *reader, const char *keyword, bool is_good)
{
    end_element(reader);
    Element *element = &reader->element;
    bool is_path = g_str_equal(keyword, "curv2");
    *element = (Element){keyword, reader->line, bt_raw_spline_new(), bt_loops_new()};
    guint n_ranges = is_path ? 0 : g_str_equal(keyword, "curv") ? 1 : 2;
    for (guint d = 0; d < n_ranges; d++)
        element->raw.range[d] = (BtInterval){number_at(reader, 2 * d, 0), number_at(reader, 2 * d + 1, 0)};
    if (!is_good || !gather_vertices(reader, 2 * n_ranges, is_path, element->raw.points,
                                     reader->is_rational ? element->raw.weights : NULL))
        note_fault(element, _("a vertex is missing or damaged"));
}

static void add_polyline(Reader *reader, bool is_good)
{
    g_autoptr(GArray) points = g_array_new(FALSE, FALSE, sizeof(BtVec3));
    if (!is_good || !gather_vertices(reader, 0, false, points, NULL) || points->len < 2) {
        bt_intake_skip(reader->intake, reader->line, _("line whose vertices are missing or damaged"));
        return;
    }
    g_autoptr(BtCurve) curve = bt_curve_new_polyline((const BtVec3 *)points->data, (int)points->len);
    bt_intake_add_curve(reader->intake, (BtTag){reader->name, .line = reader->line}, curve, NULL);
}

static bool read_body(Reader *reader, const char *keyword, const char *rest)
{
    Element *element = &reader->element;
    bool is_parm = g_str_equal(keyword, "parm");
    if (!element->keyword || (!is_parm && !g_str_equal(keyword, "trim") && !g_str_equal(keyword, "hole")))
        return false;
    if ((is_parm && *rest != 'u' && *rest != 'v') || !read_numbers(reader, rest + is_parm))
        note_fault(element, _("a number cannot be read"));
    else if (is_parm)
        g_array_append_vals(element->raw.knots[*rest == 'v'], reader->numbers->data, reader->numbers->len);
    else
        add_loop(reader, *keyword == 't');
    return true;
}

/* These say how the elements that follow are read. */
static bool read_state(Reader *reader, const char *keyword, const char *rest)
{
    static const char *const keywords[] = {"end", "g", "o", "cstype", "deg", NULL};
    if (!g_strv_contains(keywords, keyword))
        return false;
    end_element(reader);
    if (*keyword == 'g' || *keyword == 'o') {
        g_free(reader->name);
        reader->name = g_strdup(rest);
    } else if (*keyword == 'c') {
        reader->is_rational = g_str_has_prefix(rest, "rat");
        g_free(reader->type);
        reader->type = g_strstrip(g_strdup(rest + (reader->is_rational ? strcspn(rest, BLANKS) : 0)));
    } else if (*keyword == 'd') {
        bool is_good = read_numbers(reader, rest);
        for (guint d = 0; d < 2; d++)
            reader->degree[d] = is_good ? bt_whole_number(number_at(reader, d, number_at(reader, 0, 0))) : 0;
    }
    return true;
}

static void read_statement(Reader *reader, char *keyword)
{
    /* They are about meshes, or only about how to make or shade one. */
    static const char *const idle[] = {"vt",   "vn",   "s",   "mg",     "ctech", "stech",
                                       "bmat", "step", "con", "mtllib", NULL};
    char *rest = keyword + strcspn(keyword, BLANKS);
    if (*rest)
        *rest++ = '\0';
    rest += strspn(rest, BLANKS);
    if (g_str_equal(keyword, "v") || g_str_equal(keyword, "vp"))
        add_vertex(reader, keyword[1] == 'p', read_numbers(reader, rest));
    else if (g_str_equal(keyword, "curv") || g_str_equal(keyword, "curv2") || g_str_equal(keyword, "surf"))
        begin_element(reader, keyword, read_numbers(reader, rest));
    else if (g_str_equal(keyword, "l"))
        add_polyline(reader, read_numbers(reader, rest));
    else if (g_str_equal(keyword, "f") || g_str_equal(keyword, "fo"))
        bt_intake_skip(reader->intake, reader->line, _("face of a polygon mesh"));
    else if (!read_body(reader, keyword, rest) && !read_state(reader, keyword, rest) &&
             !g_strv_contains(idle, keyword))
        bt_intake_skip(reader->intake, reader->line,
                       g_str_equal(keyword, "usemtl") ? _("material") : keyword);
}

/* Joins in place the lines that end with a backslash, and counts them. */
static char *cut_statement(char **at, int *n_lines)
{
    char *statement = bt_cut_line(at);
    *n_lines = 1;
    for (char *line = statement, *next; line; line = next) {
        line[strcspn(line, "#")] = '\0';
        size_t length = strlen(g_strchomp(line));
        next = length > 0 && line[length - 1] == '\\' ? bt_cut_line(at) : NULL;
        if (next) {
            memset(line + length - 1, ' ', next - (line + length - 1));
            ++*n_lines;
        }
    }
    return statement;
}

static void free_path(gpointer path)
{
    if (path)
        bt_curve_unref(path);
}

bool bt_obj_read(BtIntake *intake, GBytes *bytes, GError **error)
{
    g_autofree char *text = bt_text_copy(bytes, error);
    if (!text)
        return false;
    if (g_str_has_prefix(text, BT_OBJ_UNITS_MARK)) {
        g_autofree char *word =
            g_strndup(text + strlen(BT_OBJ_UNITS_MARK), strcspn(text + strlen(BT_OBJ_UNITS_MARK), ";\r\n"));
        intake->units = MAX(bt_choices_find(bt_units_choices, word), 0);
    }
    g_autoptr(GArray) in_space = g_array_new(FALSE, FALSE, sizeof(BtVec4)),
                      in_domain = g_array_new(FALSE, FALSE, sizeof(BtVec4)),
                      numbers = g_array_new(FALSE, FALSE, sizeof(double));
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(free_path);
    Reader reader = {intake, 1, {in_space, in_domain}, paths, numbers};
    char *at = text;
    int n_lines;
    for (char *statement; (statement = cut_statement(&at, &n_lines)) && bt_intake_goes_on(intake, 0);
         reader.line += n_lines) {
        if (*g_strstrip(statement))
            read_statement(&reader, statement);
        bt_intake_set_progress(intake, (double)(at - text) / (double)g_bytes_get_size(bytes));
    }
    end_element(&reader);
    g_free(reader.name);
    g_free(reader.type);
    return true;
}
