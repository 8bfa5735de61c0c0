#include "geom/offset-sheets.h"

#include "geom/compatible.h"
#include "geom/error.h"
#include "geom/knots.h"
#include "geom/rebase.h"
#include "geom/site.h"

#include <glib/gi18n-lib.h>

/* Knots of two sheets that differ by less than this part of the domain are the same. */
#define SAME_KNOT 1e-9
#define CREASE_ANGLE 1e-4

const BtSide *bt_side_opposite(const BtJoins *joins, const BtSide *side)
{
    const BtJoint *joint = &joins->joints[side->joint];
    return &joins->sides[joint->sides[side == &joins->sides[joint->sides[0]]]];
}

BtVec3 bt_lid_outside(const BtFace *lid)
{
    const BtBasis *basis = lid->surface->basis;
    BtVec3 normal = bt_surface_normal(lid->surface, bt_interval_at(bt_basis_domain(&basis[BT_U]), 0.5),
                                      bt_interval_at(bt_basis_domain(&basis[BT_V]), 0.5));
    return bt_vec3_scale(normal, lid->flipped ? -1 : 1);
}

static bool is_lid(const BtJoins *joins, int index)
{
    const BtFace *face = &joins->faces[index];
    bool lid = face->trim;
    for (int i = joins->first_sides[index]; lid && i < joins->first_sides[index + 1]; i++)
        lid = joins->joints[joins->sides[i].joint].n_sides == 2;
    BtVec3 normal = bt_lid_outside(face);
    for (int i = 0; lid && i < bt_surface_n_points(face->surface); i++)
        lid = fabs(bt_vec3_dot(bt_vec3_sub(face->surface->points[i], face->surface->points[0]), normal)) <=
              joins->tolerance;
    return lid;
}

static bool has_crease(const BtSurface *net, BtDirection direction, BtBreak knot)
{
    const BtBasis *basis = &net->basis[direction], *across = &net->basis[bt_direction_other(direction)];
    for (int i = 0, n = 2 * across->count; i < n; i++) {
        double at = (bt_basis_point_parameter(across, i / 2) +
                     bt_basis_point_parameter(across, MIN(i / 2 + i % 2, across->count - 1))) /
                    2;
        BtSite after = direction == BT_U ? bt_site_find(net, knot.at, at) : bt_site_find(net, at, knot.at);
        BtSite before = after;
        while (basis->knots[before.span[direction]] == knot.at)
            before.span[direction]--;
        if (bt_vec3_distance(bt_site_normal(&before), bt_site_normal(&after)) > CREASE_ANGLE)
            return true;
    }
    return false;
}

static void replace_net(BtOffsetSheet *sheet, BtSurface *net)
{
    bt_surface_unref(sheet->net);
    sheet->net = net;
}

/* A loop stays periodic only where it is smooth and no neighbour's points must pair with its own. */
static void prepare(BtOffsetSheet *sheet, BtDirection direction)
{
    const BtBasis *basis = &sheet->net->basis[direction];
    g_autoptr(GArray) breaks = bt_basis_breaks(basis);
    int degree = basis->degree;
    bool stays = basis->periodic;
    for (guint k = 0; k < breaks->len; k++)
        stays &= bt_break(breaks, k)->times < degree;
    for (int last = 0; last < 2; last++)
        stays &= sheet->neighbours[bt_edge_of(bt_direction_other(direction), last)].edge == BT_EDGE_NONE;
    if (stays)
        sheet->neighbours[bt_edge_of(direction, false)] = sheet->neighbours[bt_edge_of(direction, true)] =
            (BtNeighbour){-1};
    else if (!bt_basis_is_clamped(basis))
        replace_net(sheet, bt_surface_part(sheet->net, direction, bt_basis_domain(basis)));

    sheet->creases[direction] = g_array_new(FALSE, FALSE, sizeof(double));
    for (guint k = 1; k + 1 < breaks->len; k++)
        if (bt_break(breaks, k)->times >= degree && has_crease(sheet->net, direction, *bt_break(breaks, k)))
            g_array_append_val(sheet->creases[direction], bt_break(breaks, k)->at);
}

static bool runs_with_parameter(const BtSide *side)
{
    return side->forward == (side->edge == BT_EDGE_V0 || side->edge == BT_EDGE_U1);
}

static bool fail_to_match(int first, int second, GError **error)
{
    return bt_fail(error,
                   _("parts %d and %d meet, but not along one whole edge of each with the same points; "
                     "take them one at a time"),
                   MIN(first, second) + 1, MAX(first, second) + 1);
}

static bool link_side(BtOffsetSheets *sheets, const BtSide *side, GError **error)
{
    const BtJoins *joins = sheets->joins;
    if (joins->joints[side->joint].n_sides > 2)
        return bt_fail(error, _("more than two parts meet along an edge of part %d"), side->face + 1);
    if (joins->joints[side->joint].n_sides < 2)
        return true;
    const BtSide *other = bt_side_opposite(joins, side);
    if ((side->forward != joins->faces[side->face].flipped) ==
        (other->forward != joins->faces[other->face].flipped))
        return bt_fail(error, _("parts %d and %d face opposite ways where they meet; use Flip Normal on one"),
                       side->face + 1, other->face + 1);
    BtOffsetSheet *sheet = &sheets->sheets[side->face];
    bool to_lid = !sheets->sheets[other->face].net;
    if (!sheet->net)
        return !to_lid || fail_to_match(side->face, other->face, error);
    BtNeighbour *neighbour = &sheet->neighbours[side->edge];
    BtEdge edge = to_lid ? BT_EDGE_NONE : other->edge;
    if (!side->edge || (!to_lid && !edge) ||
        (neighbour->face >= 0 && (neighbour->face != other->face || neighbour->edge != edge)))
        return fail_to_match(side->face, other->face, error);
    *neighbour = (BtNeighbour){other->face, edge, runs_with_parameter(side) != runs_with_parameter(other)};
    return true;
}

static void rebase(BtOffsetSheet *sheet, BtDirection direction, const GArray *breaks)
{
    const BtBasis *old = &sheet->net->basis[direction];
    g_auto(BtNewBasis) basis = bt_basis_from_breaks(old->degree, old->periodic, breaks);
    if (basis.count > old->count)
        replace_net(sheet, bt_surface_rebase(sheet->net, direction, &basis));
}

/* Gives the sheet its neighbour's degree and knots along an edge, if it lacks them. */
static void take_knots(BtOffsetSheet *sheet, BtDirection direction, const BtBasis *other, bool reversed)
{
    if (sheet->net->basis[direction].degree < other->degree)
        replace_net(sheet, bt_surface_raise_degree(sheet->net, direction, other->degree));
    BtInterval domain = bt_basis_domain(&sheet->net->basis[direction]), from = bt_basis_domain(other);
    g_autoptr(GArray) breaks = bt_basis_breaks(&sheet->net->basis[direction]);
    g_autoptr(GArray) wanted = bt_basis_breaks(other);
    double slack = SAME_KNOT * bt_interval_width(domain);
    for (guint k = 1, place = 0; k + 1 < wanted->len; k++) {
        BtBreak knot = *bt_break(wanted, reversed ? wanted->len - 1 - k : k);
        double fraction = (knot.at - from.min) / bt_interval_width(from);
        knot.at = bt_interval_at(domain, reversed ? 1 - fraction : fraction);
        while (bt_break(breaks, place)->at < knot.at - slack)
            place++;
        if (bt_break(breaks, place)->at > knot.at + slack)
            g_array_insert_val(breaks, place, knot);
        else
            bt_break(breaks, place)->times = MAX(bt_break(breaks, place)->times, knot.times);
    }
    rebase(sheet, direction, breaks);
}

static BtDirection along(BtEdge edge)
{
    return bt_direction_other(bt_edge_fixed(edge));
}

static void share_knots(BtOffsetSheets *sheets)
{
    for (int before = 0; before != bt_offset_sheets_count_points(sheets);) {
        before = bt_offset_sheets_count_points(sheets);
        for (BtOffsetSheet *sheet = sheets->sheets; sheet < sheets->sheets + sheets->count; sheet++) {
            for (BtEdge edge = BT_EDGE_U0; edge <= BT_EDGE_V1; edge++) {
                BtNeighbour next = sheet->neighbours[edge];
                g_autoptr(BtSurface) other = next.edge ? bt_surface_ref(sheets->sheets[next.face].net) : NULL;
                if (other)
                    take_knots(sheet, along(edge), &other->basis[along(next.edge)], next.reversed);
            }
        }
    }
}

static bool edges_match(const BtOffsetSheets *sheets, const BtOffsetSheet *sheet, BtEdge edge)
{
    BtNeighbour next = sheet->neighbours[edge];
    g_autoptr(BtCurve) own = bt_surface_edge(sheet->net, edge);
    g_autoptr(BtCurve) forward = bt_surface_edge(sheets->sheets[next.face].net, next.edge);
    g_autoptr(BtCurve) other = next.reversed ? bt_curve_reverse(forward) : bt_curve_ref(forward);
    bool match = own->basis.count == other->basis.count;
    for (int i = 0; match && i < own->basis.count; i++)
        match = bt_vec3_distance(own->points[i], other->points[i]) <= 10 * sheets->joins->tolerance;
    return match && bt_curves_weigh_the_same(own, other);
}

BtOffsetSheets *bt_offset_sheets_new(const BtJoins *joins, GError **error)
{
    g_autoptr(BtOffsetSheets) sheets = g_malloc0(sizeof *sheets + joins->n_faces * sizeof(BtOffsetSheet));
    sheets->joins = joins;
    sheets->count = joins->n_faces;
    for (int i = 0; i < sheets->count; i++) {
        sheets->sheets[i].net = is_lid(joins, i) ? NULL : bt_surface_ref(joins->faces[i].surface);
        for (BtEdge edge = BT_EDGE_NONE; edge <= BT_EDGE_V1; edge++)
            sheets->sheets[i].neighbours[edge].face = -1;
    }
    for (int i = 0; i < joins->n_sides; i++)
        if (!link_side(sheets, &joins->sides[i], error))
            return NULL;
    for (int i = 0; i < sheets->count; i++)
        for (BtDirection d = BT_U; sheets->sheets[i].net && d <= BT_V; d++)
            prepare(&sheets->sheets[i], d);
    share_knots(sheets);
    for (int i = 0; i < sheets->count; i++) {
        const BtOffsetSheet *sheet = &sheets->sheets[i];
        for (BtEdge edge = BT_EDGE_U0; edge <= BT_EDGE_V1; edge++) {
            if (sheet->neighbours[edge].edge && !edges_match(sheets, sheet, edge)) {
                fail_to_match(i, sheet->neighbours[edge].face, error);
                return NULL;
            }
        }
    }
    return g_steal_pointer(&sheets);
}

void bt_offset_sheets_free(BtOffsetSheets *sheets)
{
    for (int i = 0; i < sheets->count; i++) {
        g_clear_pointer(&sheets->sheets[i].net, bt_surface_unref);
        for (BtDirection d = BT_U; d <= BT_V; d++) {
            g_clear_pointer(&sheets->sheets[i].creases[d], g_array_unref);
            g_free(sheets->sheets[i].coarse[d]);
        }
    }
    g_free(sheets);
}

int bt_offset_sheets_count_points(const BtOffsetSheets *sheets)
{
    int count = 0;
    for (int i = 0; i < sheets->count; i++)
        count += sheets->sheets[i].net ? bt_surface_n_points(sheets->sheets[i].net) : 0;
    return count;
}

void bt_offset_sheet_mark_coarse(BtOffsetSheet *sheet, BtDirection direction, double at)
{
    const BtBasis *basis = &sheet->net->basis[direction];
    if (!sheet->coarse[direction])
        sheet->coarse[direction] = g_new0(bool, bt_basis_n_knots(basis));
    sheet->coarse[direction][bt_basis_find_span(basis, bt_basis_confine(basis, at))] = true;
}

/* An offset is one order less smooth than its surface, so the surface's own knots need one more copy. */
static bool needs_copy(const BtBasis *source, int degree, BtBreak knot)
{
    int last = bt_basis_find_span(source, bt_basis_confine(source, knot.at)), times = 0;
    while (times <= last && source->knots[last - times] == source->knots[last])
        times++;
    bool is_own = source->knots[last] == knot.at || knot.at == bt_basis_domain(source).max;
    return is_own && knot.times < degree && degree - knot.times >= source->degree - times;
}

/* A low degree is raised first, then knots get their copies, and then spans are halved. */
static void refine(BtOffsetSheet *sheet, BtDirection direction, const BtBasis *source)
{
    g_autofree bool *coarse = g_steal_pointer(&sheet->coarse[direction]);
    const BtBasis *basis = &sheet->net->basis[direction];
    if (basis->degree < 3) {
        replace_net(sheet, bt_surface_raise_degree(sheet->net, direction, 3));
        return;
    }
    g_autoptr(GArray) old = bt_basis_breaks(basis);
    g_autoptr(GArray) breaks = g_array_copy(old);
    for (int k = (int)old->len - 2; k >= 0; k--) {
        double middle = (bt_break(old, k)->at + bt_break(old, k + 1)->at) / 2;
        bool marked = coarse[bt_basis_find_span(basis, middle)], copied = false;
        for (int end = k; marked && end <= k + 1; end++) {
            if (needs_copy(source, basis->degree, *bt_break(old, end))) {
                bt_break(breaks, end == (int)old->len - 1 ? 0 : end)->times = bt_break(old, end)->times + 1;
                copied = true;
            }
        }
        if (marked && !copied &&
            middle - bt_break(old, k)->at > 10 * SAME_KNOT * bt_interval_width(bt_basis_domain(basis)))
            g_array_insert_vals(breaks, k + 1, &(BtBreak){middle, 1}, 1);
    }
    rebase(sheet, direction, breaks);
}

bool bt_offset_sheets_refine(BtOffsetSheets *sheets)
{
    int before = bt_offset_sheets_count_points(sheets);
    for (int i = 0; i < sheets->count; i++)
        for (BtDirection d = BT_U; d <= BT_V; d++)
            if (sheets->sheets[i].coarse[d])
                refine(&sheets->sheets[i], d, &sheets->joins->faces[i].surface->basis[d]);
    share_knots(sheets);
    return bt_offset_sheets_count_points(sheets) > before;
}
