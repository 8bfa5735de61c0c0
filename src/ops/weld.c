#include "ops/weld.h"

typedef struct {
    int item;
    const BtSurface *surface; /* in world coordinates */
    BtBox hull;
    const char *shell;
    double tolerance;
    int twin;     /* leads, link by link, to the sheet that stands for all its twins and theirs */
    int rank;     /* how many of those come before it in the document */
    int n_ranked; /* in the sheet that stands for them: how many have a rank so far */
    bool *given;  /* by point; NULL if none of its points is */
} Sheet;

/* Sheets and points are sorted along one line, so that only those close along it are compared. */
typedef struct {
    double from, to;
    int index;
} Extent;

/* The line is of unit length and askew, so that the rows of a net do not fall together on it. */
static double along_line(BtVec3 point)
{
    return bt_vec3_dot(point, (BtVec3){0.7396002616, 0.5477225575, 0.3911540016});
}

static int compare_extents(const void *a, const void *b)
{
    const Extent *first = a, *second = b;
    if (first->from != second->from)
        return first->from < second->from ? -1 : 1;
    return first->index - second->index;
}

static bool come_within(BtBox a, BtBox b, double gap)
{
    return a.min.x - gap <= b.max.x && a.min.y - gap <= b.max.y && a.min.z - gap <= b.max.z &&
           a.max.x + gap >= b.min.x && a.max.y + gap >= b.min.y && a.max.z + gap >= b.min.z;
}

static bool reaches(const Sheet *sheet, BtBox box)
{
    return come_within(sheet->hull, box, sheet->tolerance);
}

static double tolerance_of(const BtResult *result)
{
    return BT_WELD_TOLERANCE * bt_box_size(result->hull);
}

static bool is_sheet(const BtResult *result)
{
    return result->object->type == &bt_surface_type && result->n_shapes > 0;
}

static bool is_sheet_near(const BtResult *result, BtBox box)
{
    return come_within(result->hull, box, tolerance_of(result)) && is_sheet(result);
}

static bool is_end(const BtBasis *basis, int index)
{
    return !basis->periodic && (index == 0 || index == basis->count - 1);
}

static bool is_on_boundary(const BtSurface *surface, int point)
{
    int columns = surface->basis[BT_V].count;
    return is_end(&surface->basis[BT_U], point / columns) || is_end(&surface->basis[BT_V], point % columns);
}

static int count_inner(const BtBasis *basis)
{
    return basis->count - (basis->periodic ? 0 : 2);
}

/* Patches round one axis all share the points of a line that has collapsed onto it, as in a teapot's knob. */
static bool is_collapsed(const Sheet *sheet, int point)
{
    const BtSurface *surface = sheet->surface;
    int columns = surface->basis[BT_V].count;
    int beside = point % columns ? point - 1 : point + 1,
        above = point >= columns ? point - columns : point + columns;
    return fmin(bt_vec3_distance(surface->points[point], surface->points[beside]),
                bt_vec3_distance(surface->points[point], surface->points[above])) <= sheet->tolerance;
}

/* Whether one is a copy of the other, perhaps edited since. */
static bool are_twins(const Sheet *a, const Sheet *b)
{
    const BtBasis *basis = a->surface->basis;
    if (basis[BT_U].count != b->surface->basis[BT_U].count ||
        basis[BT_V].count != b->surface->basis[BT_V].count)
        return false;
    int n_inner = count_inner(&basis[BT_U]) * count_inner(&basis[BT_V]);
    int same = 0, different = 0;
    double tolerance = MAX(a->tolerance, b->tolerance);
    for (int i = 0; i < bt_surface_n_points(a->surface) && different <= n_inner / 2; i++) {
        if (n_inner > 0 && is_on_boundary(a->surface, i))
            continue;
        if (bt_vec3_distance(a->surface->points[i], b->surface->points[i]) > tolerance)
            different++;
        else
            same += !is_collapsed(a, i);
    }
    return different <= MIN(same, n_inner / 2);
}

static bool share_shell(const Sheet *a, const Sheet *b)
{
    return g_strcmp0(a->shell, b->shell) == 0;
}

static int find_family(Sheet *sheets, int index)
{
    while (sheets[index].twin != index) {
        sheets[index].twin = sheets[sheets[index].twin].twin;
        index = sheets[index].twin;
    }
    return index;
}

static void link_if_twins(Sheet *sheets, int a, int b)
{
    if (!reaches(&sheets[a], sheets[b].hull))
        return;
    int first = find_family(sheets, a), second = find_family(sheets, b);
    if (first != second && share_shell(&sheets[a], &sheets[b]) && are_twins(&sheets[a], &sheets[b]))
        sheets[second].twin = first;
}

static void rank_twins(Sheet *sheets, int count)
{
    g_autoptr(GArray) sorted = g_array_new(FALSE, FALSE, sizeof(Extent));
    for (int i = 0; i < count; i++) {

        BtBox hull = sheets[i].hull;
        double tolerance = sheets[i].tolerance;
        Extent extent = {along_line(hull.min) - tolerance, along_line(hull.max) + tolerance, i};
        g_array_append_val(sorted, extent);
    }
    g_array_sort(sorted, compare_extents);

    const Extent *extents = (const Extent *)sorted->data;
    for (guint i = 0; i < sorted->len; i++)
        for (guint j = i + 1; j < sorted->len && extents[j].from <= extents[i].to; j++)
            link_if_twins(sheets, extents[i].index, extents[j].index);

    for (int i = 0; i < count; i++)
        sheets[i].rank = sheets[find_family(sheets, i)].n_ranked++;
}

/* Those that reach into `region`, in the scene's order. */
static GArray *list_sheets(const BtScene *scene, BtBox region)
{
    GArray *sheets = g_array_new(FALSE, FALSE, sizeof(Sheet));
    for (int i = 0; i < scene->n_items; i++) {
        const BtResult *result = scene->items[i].result;
        if (!is_sheet_near(result, region))
            continue;
        Sheet sheet = {.item = i,
                       .surface = result->shapes[0].surface,
                       .hull = result->hull,
                       .shell = bt_record_word(result->object->fields, "shell"),
                       .tolerance = tolerance_of(result),
                       .twin = (int)sheets->len};
        g_array_append_val(sheets, sheet);
    }
    return sheets;
}

static int compare_items(const void *item, const void *sheet)
{
    return *(const int *)item - ((const Sheet *)sheet)->item;
}

static Sheet *sheet_of(const GArray *sheets, int item)
{
    return bsearch(&item, sheets->data, sheets->len, sizeof(Sheet), compare_items);
}

static bool may_lead(const BtScene *scene, BtPointRef ref)
{
    const BtResult *result = scene->items[ref.item].result;
    return is_sheet(result) && is_on_boundary(result->shapes[0].surface, ref.point);
}

/* Of all that coincides with the points that may lead. */
static BtBox leaders_box(const BtScene *scene, const GArray *points)
{
    BtBox box = bt_box_empty();
    for (guint i = 0; i < points->len; i++) {
        BtPointRef ref = g_array_index(points, BtPointRef, i);
        if (!may_lead(scene, ref))
            continue;
        const BtResult *result = scene->items[ref.item].result;
        double tolerance = tolerance_of(result);
        BtVec3 place = result->shapes[0].surface->points[ref.point],
               margin = {tolerance, tolerance, tolerance};
        box = bt_box_union(box, (BtBox){bt_vec3_sub(place, margin), bt_vec3_add(place, margin)});
    }
    return box;
}

/* The given points that lie on a boundary, which others may follow. */
typedef struct {
    const GArray *sheets;
    const BtPointRef *points;
    GArray *sorted; /* of Extent, whose index counts in `points` */

    double tolerance; /* the greatest of their sheets' */
} Leaders;

static Leaders list_leaders(const BtScene *scene, const GArray *sheets, const GArray *points)
{
    Leaders leaders = {sheets, (const BtPointRef *)points->data, g_array_new(FALSE, FALSE, sizeof(Extent)),
                       0};
    for (guint i = 0; i < points->len; i++) {
        BtPointRef ref = leaders.points[i];
        if (!may_lead(scene, ref))
            continue;
        Sheet *sheet = sheet_of(sheets, ref.item);
        if (!sheet->given)
            sheet->given = g_new0(bool, bt_surface_n_points(sheet->surface));
        sheet->given[ref.point] = true;
        BtVec3 place = sheet->surface->points[ref.point];
        Extent extent = {along_line(place), along_line(place), i};
        g_array_append_val(leaders.sorted, extent);

        leaders.tolerance = MAX(leaders.tolerance, sheet->tolerance);
    }
    g_array_sort(leaders.sorted, compare_extents);
    return leaders;
}

/* The index of a given point that the sheet's point follows, or −1. */
static int find_leader(const Leaders *leaders, const Sheet *sheet, int point)
{
    const Extent *extents = (const Extent *)leaders->sorted->data;
    BtVec3 place = sheet->surface->points[point];
    double at = along_line(place);
    guint low = 0;
    for (guint high = leaders->sorted->len; low < high;) {
        guint middle = (low + high) / 2;
        if (extents[middle].to < at - leaders->tolerance)
            low = middle + 1;
        else
            high = middle;
    }

    for (guint i = low; i < leaders->sorted->len && extents[i].from <= at + leaders->tolerance; i++) {
        BtPointRef ref = leaders->points[extents[i].index];
        const Sheet *other = sheet_of(leaders->sheets, ref.item);
        if (other->rank == sheet->rank && share_shell(other, sheet) &&
            bt_vec3_distance(other->surface->points[ref.point], place) <= other->tolerance)
            return extents[i].index;
    }
    return -1;
}

static void add_followers(const Leaders *leaders, const Sheet *sheet, bool with_given, GArray *welds)
{
    const BtBasis *basis = sheet->surface->basis;
    int columns = basis[BT_V].count;
    for (int row = 0; row < basis[BT_U].count; row++) {
        int step = is_end(&basis[BT_U], row) ? 1 : columns - 1;
        for (int point = row * columns; point < (row + 1) * columns; point += step) {
            if (!is_on_boundary(sheet->surface, point) ||
                (!with_given && sheet->given && sheet->given[point]))
                continue;
            BtWeld weld = {{sheet->item, point}, find_leader(leaders, sheet, point)};
            if (weld.leader >= 0)
                g_array_append_val(welds, weld);
        }
    }
}

static GArray *find_welds(const BtScene *scene, const GArray *points, bool with_given)
{
    GArray *welds = g_array_new(FALSE, FALSE, sizeof(BtWeld));
    BtBox box = leaders_box(scene, points), neighbourhood = bt_box_empty();
    if (bt_box_is_empty(box))
        return welds;
    for (int i = 0; i < scene->n_items; i++)
        if (is_sheet_near(scene->items[i].result, box))
            neighbourhood = bt_box_union(neighbourhood, scene->items[i].result->hull);
    g_autoptr(GArray) sheets = list_sheets(scene, neighbourhood);
    rank_twins((Sheet *)sheets->data, (int)sheets->len);

    Leaders leaders = list_leaders(scene, sheets, points);
    for (guint i = 0; i < sheets->len; i++) {
        const Sheet *sheet = &g_array_index(sheets, Sheet, i);
        const BtItem *item = &scene->items[sheet->item];
        if ((sheet->given || (!item->hidden && !item->locked)) && reaches(sheet, box))
            add_followers(&leaders, sheet, with_given, welds);
        g_free(sheet->given);
    }
    g_array_unref(leaders.sorted);
    return welds;
}

GArray *bt_weld_find(const BtScene *scene, const GArray *points)
{
    return find_welds(scene, points, false);
}

GArray *bt_weld_group(const BtScene *scene, const GArray *points)
{
    return find_welds(scene, points, true);
}

void bt_weld_extend(const BtScene *scene, GArray *points)
{
    g_autoptr(GArray) welds = bt_weld_find(scene, points);
    for (guint i = 0; i < welds->len; i++)
        g_array_append_val(points, g_array_index(welds, BtWeld, i).point);
}
