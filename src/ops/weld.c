#include "ops/weld.h"

typedef struct {
    const BtSurface *surface; /* in world coordinates; NULL for an item that is no plain surface */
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

static bool reaches(const Sheet *sheet, BtBox box)
{
    BtVec3 min = sheet->hull.min, max = sheet->hull.max;
    double gap = sheet->tolerance;
    return sheet->surface && min.x - gap <= box.max.x && min.y - gap <= box.max.y &&
           min.z - gap <= box.max.z && max.x + gap >= box.min.x && max.y + gap >= box.min.y &&
           max.z + gap >= box.min.z;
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
    if (!reaches(&sheets[a], sheets[b].hull) || !sheets[b].surface)
        return;
    int first = find_family(sheets, a), second = find_family(sheets, b);
    if (first != second && share_shell(&sheets[a], &sheets[b]) && are_twins(&sheets[a], &sheets[b]))
        sheets[second].twin = first;
}

/* Only those that reach into `region`. */
static void rank_twins(Sheet *sheets, int count, BtBox region)
{
    g_autoptr(GArray) sorted = g_array_new(FALSE, FALSE, sizeof(Extent));
    for (int i = 0; i < count; i++) {
        if (!reaches(&sheets[i], region))
            continue;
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
        if (sheets[i].surface)
            sheets[i].rank = sheets[find_family(sheets, i)].n_ranked++;
}

static Sheet *list_sheets(const BtScene *scene)
{
    Sheet *sheets = g_new0(Sheet, scene->n_items);
    for (int i = 0; i < scene->n_items; i++) {
        const BtResult *result = scene->items[i].result;
        if (result->object->type == &bt_surface_type && result->n_shapes > 0)
            sheets[i] = (Sheet){.surface = result->shapes[0].surface,
                                .hull = result->hull,
                                .shell = bt_record_word(result->object->fields, "shell"),
                                .tolerance = BT_WELD_TOLERANCE * bt_box_size(result->hull),
                                .twin = i};
    }
    return sheets;
}

/* The given points that lie on a boundary, which others may follow. */
typedef struct {
    const Sheet *sheets;
    const BtPointRef *points;
    GArray *sorted;   /* of Extent, whose index counts in `points` */
    BtBox box;        /* of all that coincides with them */
    double tolerance; /* the greatest of their sheets' */
} Leaders;

static Leaders list_leaders(Sheet *sheets, const GArray *points)
{
    Leaders leaders = {sheets, (const BtPointRef *)points->data, g_array_new(FALSE, FALSE, sizeof(Extent)),
                       bt_box_empty(), 0};
    for (guint i = 0; i < points->len; i++) {
        BtPointRef ref = leaders.points[i];
        Sheet *sheet = &sheets[ref.item];
        if (!sheet->surface || !is_on_boundary(sheet->surface, ref.point))
            continue;
        if (!sheet->given)
            sheet->given = g_new0(bool, bt_surface_n_points(sheet->surface));
        sheet->given[ref.point] = true;
        BtVec3 place = sheet->surface->points[ref.point];
        Extent extent = {along_line(place), along_line(place), i};
        g_array_append_val(leaders.sorted, extent);
        BtVec3 margin = {sheet->tolerance, sheet->tolerance, sheet->tolerance};
        leaders.box =
            bt_box_union(leaders.box, (BtBox){bt_vec3_sub(place, margin), bt_vec3_add(place, margin)});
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
        const Sheet *other = &leaders->sheets[ref.item];
        if (other->rank == sheet->rank && share_shell(other, sheet) &&
            bt_vec3_distance(other->surface->points[ref.point], place) <= other->tolerance)
            return extents[i].index;
    }
    return -1;
}

static void add_followers(const Leaders *leaders, int item, bool with_given, GArray *welds)
{
    const Sheet *sheet = &leaders->sheets[item];
    const BtBasis *basis = sheet->surface->basis;
    int columns = basis[BT_V].count;
    for (int row = 0; row < basis[BT_U].count; row++) {
        int step = is_end(&basis[BT_U], row) ? 1 : columns - 1;
        for (int point = row * columns; point < (row + 1) * columns; point += step) {
            if (!is_on_boundary(sheet->surface, point) ||
                (!with_given && sheet->given && sheet->given[point]))
                continue;
            BtWeld weld = {{item, point}, find_leader(leaders, sheet, point)};
            if (weld.leader >= 0)
                g_array_append_val(welds, weld);
        }
    }
}

static GArray *find_welds(const BtScene *scene, const GArray *points, bool with_given)
{
    GArray *welds = g_array_new(FALSE, FALSE, sizeof(BtWeld));
    g_autofree Sheet *sheets = list_sheets(scene);
    Leaders leaders = list_leaders(sheets, points);
    BtBox neighbourhood = bt_box_empty();
    for (int i = 0; i < scene->n_items; i++)
        if (reaches(&sheets[i], leaders.box))
            neighbourhood = bt_box_union(neighbourhood, sheets[i].hull);
    rank_twins(sheets, scene->n_items, neighbourhood);

    for (int i = 0; i < scene->n_items; i++) {
        bool may_follow = sheets[i].given || (!scene->items[i].hidden && !scene->items[i].locked);
        if (may_follow && reaches(&sheets[i], leaders.box))
            add_followers(&leaders, i, with_given, welds);
        g_free(sheets[i].given);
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
