#include "geom/stations.h"

#include "geom/knots.h"
#include "geom/site.h"

#define MOST_FOOT_STEPS 12

static void lay_lines(BtStationGrid *grid, BtDirection direction, const GArray *creases)
{
    const BtBasis *basis = &grid->net->basis[direction];
    BtInterval domain = bt_basis_domain(basis);
    int n = basis->count + (int)creases->len;
    BtStationLine *lines = grid->lines[direction] = g_new0(BtStationLine, n);
    grid->n_lines[direction] = n;
    for (int i = 0, passed = 0; i < n; i++) {
        BtStationLine *line = &lines[i];
        *line = (BtStationLine){bt_basis_point_parameter(basis, i - passed), i - passed};
        if (basis->periodic) {
            line->block = (BtInterval){-INFINITY, INFINITY};
            line->next = (i + 1) % n;
            line->previous = (i + n - 1) % n;
            continue;
        }
        line->block.min = passed > 0 ? g_array_index(creases, double, passed - 1) : domain.min;
        line->block.max = passed < (int)creases->len ? g_array_index(creases, double, passed) : domain.max;
        bool ends = line->at >= line->block.max;
        line->next = ends ? -1 : i + 1;
        line->previous = i > 0 && lines[i - 1].next >= 0 ? i - 1 : -1;
        passed += ends;
    }
}

static BtSite site_in_block(const BtStationGrid *grid, const int line[2], const double at[2])
{
    BtSite site = bt_site_find(grid->net, at[BT_U], at[BT_V]);
    for (BtDirection d = BT_U; d <= BT_V; d++)
        while (grid->net->basis[d].knots[site.span[d]] >= grid->lines[d][line[d]].block.max)
            site.span[d]--;
    return site;
}

/* A sheet's point and slopes. */
typedef struct {
    double at[2];
    BtVec3 point, slope[2], normal;
} Place;

static Place place_at(const BtStationGrid *grid, const int line[2], const double at[2])
{
    BtSite site = site_in_block(grid, line, at);
    BtVec3 d[4];
    bt_site_derivatives(&site, 1, d, NULL);
    BtVec3 area = bt_vec3_cross(d[2], d[1]);
    double reach = 0, cell = 1;
    for (BtDirection k = BT_U; k <= BT_V; k++) {
        double width = bt_interval_width(bt_basis_span_interval(&grid->net->basis[k], site.span[k]));
        reach += width * bt_vec3_length(d[2 - k]);
        cell *= width;
    }
    bool regular = bt_vec3_length(area) * cell > 1e-4 * reach * reach + 1e3 * reach * bt_net_noise(grid->net);
    BtVec3 normal = regular ? bt_vec3_unit(area) : bt_site_normal(&site);
    return (Place){{at[BT_U], at[BT_V]}, d[0], {d[2], d[1]}, bt_vec3_scale(normal, grid->sign)};
}

static void unite(BtStation *all, int a, int b)
{
    while (all[a].leader != a)
        a = all[a].leader;
    while (all[b].leader != b)
        b = all[b].leader;
    all[MAX(a, b)].leader = MIN(a, b);
}

/* The station of an edge in one of the lines that cross it. */
static int on_edge(const BtStationGrid *grid, BtEdge edge, int line)
{
    int end = bt_edge_is_last(edge) ? grid->n_lines[bt_edge_fixed(edge)] - 1 : 0;
    return grid->first + (bt_edge_fixed(edge) == BT_U ? end * grid->n_lines[BT_V] + line
                                                      : line * grid->n_lines[BT_V] + end);
}

static void unite_edge(BtStations *stations, GArray *all, const BtOffsetSheets *sheets, int index,
                       BtEdge edge)
{
    const BtStationGrid *grid = &stations->grids[index];
    BtNeighbour next = sheets->sheets[index].neighbours[edge];
    BtDirection along = bt_direction_other(bt_edge_fixed(edge));
    g_autoptr(BtCurve) curve = bt_surface_edge(grid->net, edge);
    bool is_pole = bt_box_size(curve->hull) <= sheets->joins->tolerance;
    const BtStationGrid *other = next.face >= 0 ? &stations->grids[next.face] : NULL;
    for (int k = 0, partner = 0; k < grid->n_lines[along]; k++) {
        int own = on_edge(grid, edge, k), with = is_pole ? on_edge(grid, edge, 0) : own;
        if (other && other->net) {
            BtDirection its = bt_direction_other(bt_edge_fixed(next.edge));
            int last = other->n_lines[its] - 1, row = grid->lines[along][k].row;
            while (next.reversed ? other->lines[its][last - partner].row > curve->basis.count - 1 - row
                                 : other->lines[its][partner].row < row)
                partner++;
            with = on_edge(other, next.edge, next.reversed ? last - partner : partner);
        } else if (other) {
            with = (int)all->len;
            const BtFace *lid = &sheets->joins->faces[next.face];
            BtVec3 normal = bt_vec3_scale(bt_lid_outside(lid), lid->flipped ? -other->sign : other->sign);
            BtStation plane = {g_array_index(all, BtStation, own).point, normal, -1, .leader = with};
            g_array_append_val(all, plane);
        }
        unite(&g_array_index(all, BtStation, 0), own, with);
    }
}

static void add_grid(const BtStationGrid *grid, int index, GArray *all)
{
    const BtStationLine *in_u = grid->lines[BT_U], *in_v = grid->lines[BT_V];
    for (int i = 0; i < grid->n_lines[BT_U]; i++) {
        for (int j = 0; j < grid->n_lines[BT_V]; j++) {
            int own = (int)all->len;
            Place place = place_at(grid, (int[]){i, j}, (double[]){in_u[i].at, in_v[j].at});
            g_array_append_vals(all, &(BtStation){place.point, place.normal, index, {i, j}, own}, 1);
            if (i > 0 && in_u[i].row == in_u[i - 1].row)
                unite(&g_array_index(all, BtStation, 0), own, own - grid->n_lines[BT_V]);
            if (j > 0 && in_v[j].row == in_v[j - 1].row)
                unite(&g_array_index(all, BtStation, 0), own, own - 1);
        }
    }
}

BtStations *bt_stations_new(const BtOffsetSheets *sheets, double distance, double tolerance)
{
    BtStations *stations = g_new(BtStations, 1);
    *stations =
        (BtStations){fabs(distance), tolerance, sheets->count, 0, g_new0(BtStationGrid, sheets->count)};
    GArray *all = g_array_new(FALSE, FALSE, sizeof(BtStation));
    for (int i = 0; i < sheets->count; i++) {
        BtStationGrid *grid = &stations->grids[i];
        *grid = (BtStationGrid){sheets->sheets[i].net,
                                (distance < 0) != sheets->joins->faces[i].flipped ? -1 : 1, (int)all->len};
        for (BtDirection d = BT_U; grid->net && d <= BT_V; d++)
            lay_lines(grid, d, sheets->sheets[i].creases[d]);
        add_grid(grid, i, all);
    }
    for (int i = 0; i < sheets->count; i++)
        for (BtEdge edge = BT_EDGE_U0; sheets->sheets[i].net && edge <= BT_EDGE_V1; edge++)
            if (!sheets->sheets[i].net->basis[bt_edge_fixed(edge)].periodic)
                unite_edge(stations, all, sheets, i, edge);

    stations->count = (int)all->len;
    stations->all = (BtStation *)g_array_free(all, FALSE);
    for (int i = 0; i < stations->count; i++) {
        BtStation *station = &stations->all[i];
        station->leader = stations->all[station->leader].leader;
        BtStation *leader = &stations->all[station->leader];
        station->follower = station == leader ? -1 : leader->follower;
        if (station != leader)
            leader->follower = i;
    }
    return stations;
}

void bt_stations_free(BtStations *stations)
{
    for (int i = 0; i < stations->n_grids; i++)
        for (BtDirection d = BT_U; d <= BT_V; d++)
            g_free(stations->grids[i].lines[d]);
    g_free(stations->grids);
    g_free(stations->all);
    g_free(stations);
}

BtStation *bt_station_beside(const BtStations *stations, const BtStation *station, BtDirection direction,
                             bool next)
{
    if (station->grid < 0)
        return NULL;
    const BtStationGrid *grid = &stations->grids[station->grid];
    int line[2] = {station->line[BT_U], station->line[BT_V]};
    const BtStationLine *own = &grid->lines[direction][line[direction]];
    line[direction] = next ? own->next : own->previous;
    return line[direction] < 0 ? NULL : bt_station_at(stations, grid, line[BT_U], line[BT_V]);
}

/* Gauss and Newton's step toward the foot, within the block. */
static void step_toward(const BtStationGrid *grid, const int line[2], const Place *from, BtVec3 target,
                        double step[2])
{
    BtVec3 away = bt_vec3_sub(target, from->point);
    double pull[2], square[2], mixed = bt_vec3_dot(from->slope[BT_U], from->slope[BT_V]);
    for (BtDirection d = BT_U; d <= BT_V; d++) {
        pull[d] = bt_vec3_dot(away, from->slope[d]);
        square[d] = bt_vec3_dot(from->slope[d], from->slope[d]);
    }
    double determinant = square[BT_U] * square[BT_V] - mixed * mixed;
    bool together = determinant > 1e-6 * square[BT_U] * square[BT_V];
    for (int pass = together ? 0 : 1; pass < 2; pass++) {
        bool stopped = false;
        for (BtDirection d = BT_U; d <= BT_V; d++) {
            BtInterval block = grid->lines[d][line[d]].block;
            double wanted = pass == 0       ? (pull[d] * square[1 - d] - pull[1 - d] * mixed) / determinant
                            : square[d] > 0 ? pull[d] / square[d]
                                            : 0;
            double most = bt_interval_width(bt_basis_domain(&grid->net->basis[d])) / 4;
            step[d] =
                CLAMP(wanted, fmax(block.min - from->at[d], -most), fmin(block.max - from->at[d], most));
            stopped |= step[d] != wanted;
        }
        if (!stopped)
            return;
    }
}

static BtFoot descend(const BtStations *stations, const BtStation *station, const double start[2],
                      BtVec3 target)
{
    const BtStationGrid *grid = &stations->grids[station->grid];
    /* The height errs by about the square of the step that is left, over the depth. */
    double near = 0.2 * sqrt(stations->tolerance * stations->depth), share = 1;
    Place best = place_at(grid, station->line, start);
    double distance = bt_vec3_distance(best.point, target);
    for (int i = 0; i < MOST_FOOT_STEPS; i++) {
        double step[2] = {0}, at[2];
        step_toward(grid, station->line, &best, target, step);
        BtVec3 stride =
            bt_vec3_add_scaled(bt_vec3_scale(best.slope[BT_U], step[BT_U]), best.slope[BT_V], step[BT_V]);
        if (share * bt_vec3_length(stride) <= near)
            break;
        for (BtDirection d = BT_U; d <= BT_V; d++) {
            BtInterval block = grid->lines[d][station->line[d]].block;
            at[d] = CLAMP(best.at[d] + share * step[d], block.min, block.max);
        }
        Place next = place_at(grid, station->line, at);
        if (bt_vec3_distance(next.point, target) < distance) {
            best = next;
            distance = bt_vec3_distance(next.point, target);
        } else {
            share /= 3;
        }
    }
    return (BtFoot){best.normal, distance, bt_vec3_dot(bt_vec3_sub(target, best.point), best.normal)};
}

/* Of those along one way from `from` that can be nearer to the place than the depth, the nearest after the
 * distance has begun to fall; or NULL. */
static const BtStation *nearest_along(const BtStations *stations, const BtStation *from,
                                      BtDirection direction, bool next, BtVec3 place)
{
    double last = bt_vec3_distance(from->point, place), reach = last + stations->depth, least = INFINITY;
    const BtStation *best = NULL;
    for (const BtStation *each = bt_station_beside(stations, from, direction, next);
         each && each != from && bt_vec3_distance(each->point, from->point) < reach;
         each = bt_station_beside(stations, each, direction, next)) {
        double distance = bt_vec3_distance(each->point, place);
        if (distance < last && distance < least) {
            least = distance;
            best = each;
        }
        last = distance;
    }
    return best;
}

BtFoot bt_station_foot(const BtStations *stations, const BtStation *station, const double start[2],
                       BtVec3 place, bool widely)
{
    if (station->grid < 0)
        return (BtFoot){station->normal, INFINITY,
                        bt_vec3_dot(bt_vec3_sub(place, station->point), station->normal)};
    const BtStationGrid *grid = &stations->grids[station->grid];
    BtFoot best = descend(stations, station, start, place);
    for (int way = 0; widely && way < 4; way++) {
        const BtStation *other = nearest_along(stations, station, way / 2, way % 2, place);
        if (!other)
            continue;
        double at[] = {grid->lines[BT_U][other->line[BT_U]].at, grid->lines[BT_V][other->line[BT_V]].at};
        BtFoot foot = descend(stations, other, at, place);
        if (foot.height > 0 && foot.distance < best.distance)
            best = foot;
    }
    return best;
}
