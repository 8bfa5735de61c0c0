/* The offset is the surface plus a spline of moves, with the surface's own weights, that passes through the
 * moves of the stations. The nets are refined wherever it strays between them. */
#include "geom/offset-surface.h"

#include "geom/band.h"
#include "geom/border-curve.h"
#include "geom/error.h"
#include "geom/fit.h"
#include "geom/flat-faces.h"
#include "geom/net.h"
#include "geom/number.h"
#include "geom/place-text.h"
#include "geom/stations.h"

#include <glib/gi18n-lib.h>

#define MOST_ROUNDS 14
/* Unless a tolerance is insisted on: the rounds, and the control points of all together. */
#define EASY_ROUNDS 7
#define EASY_POINTS 20000
/* A fold leaves a ridge, which a smooth net nears only slowly. So these parts of the distance are then aimed
 * for, overall and beside the ridge. */
#define FOLDED_TOLERANCE 0.05
#define RIDGE_TOLERANCE 0.2
/* What is too near or too far by these parts of the distance is no offset any more. */
#define WORST_LACK 0.6
#define WORST_EXCESS 1.2
/* A cell that overhangs by less than this part of the distance only ripples. */
#define LEAST_FOLD 0.06
/* The samples may lie beside the peaks of the error. */
#define MARGIN 1.4

typedef struct {
    GArray *faces;
    double deviation, lack; /* the second counts only what is too near */
    bool folded;
    BtVec3 worst; /* the place of the fold, or else of the deviation */
} Attempt;

static void new_face_clear(BtNewFace *face)
{
    g_clear_pointer(&face->surface, bt_surface_unref);
    g_clear_pointer(&face->trim, bt_trim_unref);
}

GArray *bt_new_faces_new(void)
{
    GArray *faces = g_array_new(FALSE, TRUE, sizeof(BtNewFace));
    g_array_set_clear_func(faces, (GDestroyNotify)new_face_clear);
    return faces;
}

static double weight_at(const BtSurface *net, double u, double v)
{
    if (!net->weights)
        return 1;
    double shares[2][BT_MAX_DEGREE + 1], weight = 0;
    int span[2];
    for (BtDirection d = BT_U; d <= BT_V; d++) {
        double at = bt_basis_confine(&net->basis[d], d == BT_U ? u : v);
        span[d] = bt_basis_find_span(&net->basis[d], at);
        bt_basis_evaluate(&net->basis[d], span[d], at, 0, shares[d]);
    }
    for (int i = 0; i <= net->basis[BT_U].degree; i++)
        for (int j = 0; j <= net->basis[BT_V].degree; j++)
            weight += shares[BT_U][i] * shares[BT_V][j] * net->weights[bt_net_span_index(net, span, i, j)];
    return weight;
}

/* Turns values at the stations into control points, along one direction. */
static void interpolate(const BtStationGrid *grid, BtDirection direction, BtVec3 *values)
{
    const BtBasis *bases = grid->net->basis, *basis = &bases[direction];
    g_autofree double *sites = g_new0(double, basis->count);
    g_autofree BtVec3 *row = g_new0(BtVec3, basis->count);
    for (int k = 0; k < grid->n_lines[direction]; k++)
        sites[grid->lines[direction][k].row] = bt_basis_confine(basis, grid->lines[direction][k].at);
    for (int across = 0; across < bases[bt_direction_other(direction)].count; across++) {
        for (int k = 0; k < basis->count; k++)
            row[k] = values[bt_net_index(bases, direction, k, across)];
        g_autofree BtVec3 *solved = bt_band_interpolate(basis, sites, row);
        for (int k = 0; k < basis->count; k++)
            values[bt_net_index(bases, direction, k, across)] = solved[k];
    }
}

static int point_of(const BtStationGrid *grid, const BtStation *station)
{
    return bt_net_index(grid->net->basis, BT_U, grid->lines[BT_U][station->line[BT_U]].row,
                        grid->lines[BT_V][station->line[BT_V]].row);
}

/* A group's stations get the very same control point: the one that its leader leaves in `welds`. */
static BtSurface *moved_net(const BtStations *stations, const BtStationGrid *grid, BtVec3 *welds)
{
    const BtSurface *net = grid->net;
    int end = grid->first + grid->n_lines[BT_U] * grid->n_lines[BT_V];
    g_autofree BtVec3 *points = g_new0(BtVec3, bt_surface_n_points(net));
    for (int i = grid->first; i < end; i++) {
        const BtStation *station = &stations->all[i];
        points[point_of(grid, station)] = bt_vec3_scale(
            stations->all[station->leader].move, weight_at(net, grid->lines[BT_U][station->line[BT_U]].at,
                                                           grid->lines[BT_V][station->line[BT_V]].at));
    }
    interpolate(grid, BT_U, points);
    interpolate(grid, BT_V, points);
    for (int i = grid->first; i < end; i++) {
        int point = point_of(grid, &stations->all[i]);
        welds[i] = bt_vec3_add_scaled(net->points[point], points[point], 1 / bt_net_weight(net, point));
    }
    for (int i = grid->first; i < end; i++)
        points[point_of(grid, &stations->all[i])] = welds[stations->all[i].leader];
    return bt_surface_new(net->basis, points, net->weights);
}

typedef struct {
    const BtStations *stations;
    BtOffsetSheet *sheet;
    BtNewFace *face;
    Attempt *attempt;
    double slack; /* the error that is let pass where stations slid */
} Survey;

static void record(const Survey *survey, double error, bool folded, BtVec3 place)
{
    Attempt *attempt = survey->attempt;
    if (folded || (error > attempt->deviation && !attempt->folded))
        attempt->worst = place;
    attempt->folded |= folded;
    attempt->deviation = fmax(attempt->deviation, error);
    survey->face->deviation = fmax(survey->face->deviation, error);
}

/* The width of a cell that faces away from both the normal and the move; negative if it does not. */
static double overhang(const BtVec3 shape[4], const double gap[2], double sign, BtVec3 normal, BtVec3 move)
{
    BtVec3 along_u = bt_vec3_scale(shape[2], gap[BT_U]), along_v = bt_vec3_scale(shape[1], gap[BT_V]);
    BtVec3 area = bt_vec3_scale(bt_vec3_cross(along_u, along_v), sign);
    return -fmax(bt_vec3_dot(area, normal), bt_vec3_dot(area, bt_vec3_unit(move))) /
           fmax(bt_vec3_length(along_u), bt_vec3_length(along_v));
}

/* Looks these fractions of the way from a station to the next ones. An error above `share` of the tolerance
 * marks the spans there, and then it is true; a share of 0 marks none. */
static bool survey_gap(const Survey *survey, const BtStation *station, const double between[2], double share)
{
    const BtStations *stations = survey->stations;
    const BtStationGrid *grid = &stations->grids[station->grid];
    const BtStation *leader = &stations->all[station->leader], *far = station;
    double at[2], gap[2] = {0}, miss = leader->miss;
    bool slid = leader->slid;
    for (BtDirection d = BT_U; d <= BT_V; d++) {
        at[d] = grid->lines[d][station->line[d]].at;
        if (between[d] == 0)
            continue;
        far = bt_station_beside(stations, far, d, true);
        if (!far)
            return false;
        gap[d] = grid->lines[d][far->line[d]].at - at[d];
        gap[d] += gap[d] <= 0 ? bt_interval_width(bt_basis_domain(&grid->net->basis[d])) : 0;
        at[d] += gap[d] * between[d];
        miss = fmax(miss, stations->all[far->leader].miss);
        slid |= stations->all[far->leader].slid;
    }
    bool inside = between[BT_U] > 0 && between[BT_V] > 0;
    BtVec3 shape[4];
    bt_surface_derivatives(survey->face->surface, at[BT_U], at[BT_V], inside, shape);
    BtFoot foot = bt_station_foot(stations, station, at, shape[0], slid);
    if (slid && leader->follower >= 0) {
        BtFoot other = bt_station_foot(stations, far, at, shape[0], true);
        foot = other.distance < foot.distance ? other : foot;
    }
    double error = MARGIN * fabs(foot.height - stations->depth);
    BtVec3 move = bt_vec3_add(leader->move, stations->all[far->leader].move);
    bool folded =
        inside && overhang(shape, gap, grid->sign, foot.normal, move) > LEAST_FOLD * stations->depth;
    survey->attempt->lack = fmax(survey->attempt->lack, stations->depth - foot.height);
    record(survey, error, folded, station->point);
    /* No refinement mends what the stations themselves miss. */
    double allowed = fmax(share * stations->tolerance + 2 * miss, slid ? survey->slack : 0);
    if (share == 0 || (error <= allowed && !folded))
        return false;
    for (BtDirection d = BT_U; d <= BT_V; d++)
        for (int way = -1; between[d] > 0 && way <= 1; way += 2)
            bt_offset_sheet_mark_coarse(survey->sheet, d,
                                        at[d] + way * gap[d] * fmin(between[d], 1 - between[d]) / 2);
    return true;
}

static bool is_mitred(const BtStations *stations, const BtStation *station)
{
    return station && stations->all[station->leader].slid && stations->all[station->leader].follower >= 0;
}

/* Beside a mitre the error may peak close to it. */
static bool survey_line(const Survey *survey, const BtStation *station, BtDirection direction)
{
    static const double fractions[] = {0.5, 0.2, 0.8};
    const bool wanted[] = {
        true, is_mitred(survey->stations, station),
        is_mitred(survey->stations, bt_station_beside(survey->stations, station, direction, true))};
    bool marked = false;
    for (int i = 0; i < 3; i++) {
        double between[2] = {0};
        between[direction] = fractions[i];
        marked |= wanted[i] && survey_gap(survey, station, between, 0.6);
    }
    return marked;
}

static void survey_grid(const Survey *survey, const BtStationGrid *grid)
{
    for (int i = 0; i < grid->n_lines[BT_U] * grid->n_lines[BT_V]; i++) {
        const BtStation *station = &survey->stations->all[grid->first + i];
        record(survey, survey->stations->all[station->leader].miss, false, station->point);
        bool marked = survey_line(survey, station, BT_U);
        marked |= survey_line(survey, station, BT_V);
        survey_gap(survey, station, (double[]){0.5, 0.5}, marked ? 0 : 1);
    }
    if (survey->face->deviation < 100 * bt_net_noise(grid->net))
        survey->face->deviation = 0;
}

static Attempt attempt_offset(BtOffsetSheets *sheets, double distance, double *tolerance, bool insists)
{
    g_autoptr(BtStations) stations = bt_stations_new(sheets, distance, *tolerance);
    bool eases = bt_stations_move(stations) && !insists;
    if (eases)
        stations->tolerance = *tolerance = fmax(*tolerance, FOLDED_TOLERANCE * stations->depth);
    Attempt attempt = {g_array_set_size(bt_new_faces_new(), sheets->count)};
    g_autofree BtVec3 *welds = g_new0(BtVec3, stations->count);
    for (int i = 0; i < sheets->count; i++) {
        if (!sheets->sheets[i].net)
            continue;
        const BtFace *source = &sheets->joins->faces[i];
        BtNewFace *face = &g_array_index(attempt.faces, BtNewFace, i);
        *face = (BtNewFace){moved_net(stations, &stations->grids[i], welds), source->flipped,
                            bt_trim_ref(source->trim)};
        survey_grid(&(Survey){stations, &sheets->sheets[i], face, &attempt,
                              eases ? RIDGE_TOLERANCE * stations->depth : 0},
                    &stations->grids[i]);
    }
    return attempt;
}

/* A lid is made anew within the edges of its neighbours' offsets. */
static bool fill_lid(const BtJoins *joins, int index, GArray *faces, GError **error)
{
    g_autoptr(GPtrArray) curves = bt_curves_new();
    for (int i = joins->first_sides[index]; i < joins->first_sides[index + 1]; i++) {
        const BtSide *side = bt_side_opposite(joins, &joins->sides[i]);
        g_ptr_array_add(curves, bt_border_curve(g_array_index(faces, BtNewFace, side->face).surface,
                                                side->path, side->part, joins->tolerance, NULL));
    }
    g_autoptr(GPtrArray) open = bt_loops_new();
    g_autoptr(GPtrArray) loops = bt_curves_to_loops(curves, joins->tolerance, open);
    bool sound = open->len == 0;
    for (guint i = 0; sound && i < loops->len; i++)
        sound = bt_loop_warp(loops->pdata[i], joins->tolerance) <= joins->tolerance;
    g_autoptr(GArray) flats = sound ? bt_flat_faces(loops, joins->tolerance, NULL) : NULL;
    if (!flats || flats->len != 1)
        return bt_fail(error, _("flat part %d would not meet its neighbours at that distance"), index + 1);
    const BtFlatFace *flat = &g_array_index(flats, BtFlatFace, 0);
    bool flipped =
        bt_vec3_dot(bt_lid_outside(&(BtFace){flat->surface}), bt_lid_outside(&joins->faces[index])) < 0;
    g_array_index(faces, BtNewFace, index) =
        (BtNewFace){bt_surface_ref(flat->surface), flipped, bt_trim_ref(flat->trim)};
    return true;
}

static bool is_sound(const Attempt *attempt, double distance)
{
    return !attempt->folded && attempt->lack <= WORST_LACK * fabs(distance) &&
           attempt->deviation <= WORST_EXCESS * fabs(distance);
}

static bool judge(const Attempt *best, double distance, double tolerance, bool insists, GError **error)
{
    bool sound = is_sound(best, distance);
    if (sound && (!insists || best->deviation <= tolerance))
        return true;
    g_autofree char *place = bt_place_text(best->worst, 10 * fabs(distance));
    if (!sound)
        return bt_fail(error,
                       _("near %s the surface is too tight or too sharp for an offset of %s; "
                         "try less, or the other side"),
                       place, bt_number_rounded(fabs(distance), 6).text);
    return bt_fail(error, _("near %s it still deviates by %s; give a larger tolerance, or none"), place,
                   bt_number_rounded(best->deviation, 3).text);
}

GArray *bt_faces_offset(const BtJoins *joins, double distance, double tolerance, bool insists, GError **error)
{
    g_autoptr(BtOffsetSheets) sheets = bt_offset_sheets_new(joins, error);
    if (!sheets)
        return NULL;
    int points_left =
        MAX(insists ? 2 * BT_MAX_FIT_POINTS : EASY_POINTS, 4 * bt_offset_sheets_count_points(sheets));
    g_autoptr(GArray) faces = NULL;
    Attempt best = {0};
    for (int round = 1;; round++) {
        Attempt attempt = attempt_offset(sheets, distance, &tolerance, insists);
        /* A coarse net may seem better only because it has fewer samples. */
        if (!faces || !is_sound(&best, distance) ||
            (is_sound(&attempt, distance) && attempt.deviation < 1.5 * best.deviation)) {
            best = attempt;
            g_clear_pointer(&faces, g_array_unref);
            faces = g_steal_pointer(&attempt.faces);
        }
        g_clear_pointer(&attempt.faces, g_array_unref);
        points_left -= bt_offset_sheets_count_points(sheets);
        bool hopeless = round > 1 && attempt.lack > (round < 5 ? 3 : 1) * fabs(distance);
        if (hopeless || (attempt.deviation <= tolerance && !attempt.folded) ||
            round == (insists ? MOST_ROUNDS : EASY_ROUNDS) || !bt_offset_sheets_refine(sheets) ||
            bt_offset_sheets_count_points(sheets) > points_left)
            break;
    }
    if (!judge(&best, distance, tolerance, insists, error))
        return NULL;
    for (int i = 0; i < sheets->count; i++)
        if (!sheets->sheets[i].net && !fill_lid(joins, i, faces, error))
            return NULL;
    return g_steal_pointer(&faces);
}
