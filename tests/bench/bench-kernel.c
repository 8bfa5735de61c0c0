/* Points with normals and closest points, beside SISL where it is installed. It fails if the two disagree. */
#include "clock.h"
#include "geom/closest.h"
#include "geom/sample.h"

#ifdef HAVE_SISL
#define SISLNEEDPROTOTYPES
#include <sisl.h>
#endif

enum {
    SIDE = 32,
    N_LINES = 1000,
    N_PLACES = N_LINES * N_LINES,
    N_QUERIES = 20000,
    N_TRIES = 7,
};

#define WIDTH 10.0
#define OFF_SURFACE 0.3
#define AGREEMENT 1e-9

typedef struct {
    BtSurface *surface;
    double *lines;
    BtVec2 *places;
    BtVec3 *queries;
    BtVectors vectors;
#ifdef HAVE_SISL
    SISLSurf *peer;
#endif
} Work;

/* A closest point leaves its normal alone. */
typedef struct {
    BtVec3 *points, *normals;
} Answers;

typedef void (*Task)(const Work *work, const Answers *answers);

/* Rolling hills, with noise in every coordinate, weight and knot, turned so that no row follows an axis. */
static BtSurface *surface_new(int side, GRand *random)
{
    g_autofree BtVec3 *points = g_new(BtVec3, side * side);
    g_autofree double *weights = g_new(double, side *side), *knots = g_new0(double, 2 * (side + 4));
    double pitch = WIDTH / (SIDE - 1);
    for (int i = 0; i < side * side; i++) {
        int row = i / side, column = i % side;
        double x = pitch * (row + g_rand_double_range(random, -0.1, 0.1)),
               y = pitch * (column + g_rand_double_range(random, -0.1, 0.1)),
               z = sin(x) * cos(0.8 * y) + pitch * g_rand_double_range(random, -0.1, 0.1);
        points[i] = bt_vec3(0.8 * x - 0.6 * y, 0.48 * x + 0.64 * y - 0.6 * z, 0.36 * x + 0.48 * y + 0.8 * z);
        weights[i] = g_rand_double_range(random, 0.7, 1.4);
    }
    BtBasis basis[2];
    for (int d = 0; d < 2; d++) {
        double *own = knots + d * (side + 4);
        for (int k = 4; k < side + 4; k++)
            own[k] = k < side ? (k - 3 + g_rand_double_range(random, -0.3, 0.3)) / (side - 3) : 1;
        basis[d] = (BtBasis){3, side, false, own};
    }
    return bt_surface_new(basis, points, weights);
}

static void grid(const Work *work, const Answers *answers)
{
    bt_surface_sample_grid(work->surface, &(BtGrid){{work->lines, work->lines},
                                                    {N_LINES, N_LINES},
                                                    N_LINES,
                                                    answers->points,
                                                    answers->normals,
                                                    .vectors = work->vectors});
}

static void scattered(const Work *work, const Answers *answers)
{
    bt_surface_sample_places(work->surface, work->places, N_PLACES, answers->points, answers->normals,
                             work->vectors);
}

static void scattered_alone(const Work *work, const Answers *answers)
{
    for (int i = 0; i < N_PLACES; i++) {
        BtSurfaceSample sample = bt_surface_sample(work->surface, work->places[i].x, work->places[i].y);
        answers->points[i] = sample.point;
        answers->normals[i] = sample.normal;
    }
}

static void closest_alone(const Work *work, const Answers *answers)
{
    for (int i = 0; i < N_QUERIES; i++)
        answers->points[i] = bt_surface_closest(work->surface, work->queries[i]).point;
}

/* The projector is made anew each time, so all of its preparation is counted. */
static void closest_together(const Work *work, const Answers *answers)
{
    g_autoptr(BtProjector) projector = bt_projector_new(work->surface);
    for (int i = 0; i < N_QUERIES; i++)
        answers->points[i] = bt_projector_find(projector, work->queries[i]).point;
}

#ifdef HAVE_SISL
/* SISL's first parameter runs fastest, so it is our v. */
static SISLSurf *peer_new(const BtSurface *surface)
{
    const BtBasis *u = &surface->basis[BT_U], *v = &surface->basis[BT_V];
    g_autofree BtVec4 *points = g_new(BtVec4, bt_surface_n_points(surface));
    for (int i = 0; i < bt_surface_n_points(surface); i++)
        points[i] = bt_vec4_weigh(surface->points[i], surface->weights[i]);
    const int rational = 2, copied = 1;
    return newSurf(v->count, u->count, v->degree + 1, u->degree + 1, (double *)v->knots, (double *)u->knots,
                   (double *)points, rational, 3, copied);
}

/* It gives normals only with the first derivatives. */
static void peer_grid(const Work *work, const Answers *answers)
{
    int status;
    s1506(work->peer, 1, N_LINES, work->lines, N_LINES, work->lines, (double *)answers->points,
          (double *)answers->normals, &status);
}

static void peer_scattered(const Work *work, const Answers *answers)
{
    int spans[2] = {0}, status;
    for (int i = 0; i < N_PLACES; i++) {
        BtVec3 derivatives[3];
        s1421(work->peer, 1, (double[]){work->places[i].y, work->places[i].x}, &spans[0], &spans[1],
              (double *)derivatives, (double *)&answers->normals[i], &status);
        answers->points[i] = derivatives[0];
    }
}

/* It leaves the parameters, and the distance as z. */
static void peer_closest(const Work *work, const Answers *answers)
{
    int status;
    for (int i = 0; i < N_QUERIES; i++) {
        double at[2], distance;
        s1958(work->peer, (double *)&work->queries[i], 3, 1e-12, AGREEMENT, at, &distance, &status);
        answers->points[i] = bt_vec3(at[1], at[0], distance);
    }
}
#endif

/* Microseconds for each of `count` answers. */
static double time_of(Task task, const Work *work, const Answers *answers, int count)
{
    double best = INFINITY;
    for (int try = 0; try < N_TRIES; try++) {
        double start = bt_cpu_milliseconds();
        task(work, answers);
        best = fmin(best, bt_cpu_milliseconds() - start);
    }
    return 1000 * best / count;
}

typedef enum {
    GRID,
    SCATTERED,
    CLOSEST,
} Kind;

#ifdef HAVE_SISL
/* SISL's normals are not of unit length, and with its parameters swapped they point the other way. */
static bool samples_agree(const Answers *ours, const Answers *theirs, int stride)
{
    double most = 0;
    for (int i = 0; i < N_PLACES; i++) {
        double miss = bt_vec3_distance(ours->points[i], theirs->points[stride * i]) +
                      bt_vec3_length(bt_vec3_add(ours->normals[i], bt_vec3_unit(theirs->normals[i])));
        most = isnan(most) || miss < most ? most : miss;
    }
    g_print("; they differ by %.0e", most);
    return most < AGREEMENT;
}

/* SISL finds a local minimum, so it may be farther but never nearer. */
static bool feet_agree(const Work *work, const Answers *ours, const Answers *theirs)
{
    int n_farther = 0, n_nearer = 0;
    for (int i = 0; i < N_QUERIES; i++) {
        double gain = theirs->points[i].z - bt_vec3_distance(ours->points[i], work->queries[i]);
        n_farther += gain > AGREEMENT;
        n_nearer += !(gain > -AGREEMENT);
    }
    g_print("; of %d answers, SISL's is farther in %d and nearer in %d", N_QUERIES, n_farther, n_nearer);
    return n_nearer == 0;
}

static bool compare_with_peer(Kind kind, const Work *work, const Answers *ours, double time)
{
    static const struct {
        const char *name;
        Task task;
        int target;
    } peers[] = {{"s1506", peer_grid, 15}, {"s1421", peer_scattered, 5}, {"s1958", peer_closest, 3}};
    g_autofree BtVec3 *points = g_new0(BtVec3, 3 * N_PLACES), *normals = g_new0(BtVec3, N_PLACES);
    const Answers theirs = {points, normals};
    double peer_time = time_of(peers[kind].task, work, &theirs, kind == CLOSEST ? N_QUERIES : N_PLACES);
    g_print(", %s %.4f us: %.1fx (target %dx)", peers[kind].name, peer_time, peer_time / time,
            peers[kind].target);
    return kind == CLOSEST ? feet_agree(work, ours, &theirs)
                           : samples_agree(ours, &theirs, kind == GRID ? 3 : 1);
}
#endif

/* False if SISL disagrees. */
static bool measure(const char *name, Kind kind, Task task, const Work *work)
{
    g_autofree BtVec3 *points = g_new0(BtVec3, N_PLACES), *normals = g_new0(BtVec3, N_PLACES);
    const Answers answers = {points, normals};
    double time = time_of(task, work, &answers, kind == CLOSEST ? N_QUERIES : N_PLACES);
    g_print("  %-28s %.4f us", name, time);
    bool agree = true;
#ifdef HAVE_SISL
    agree = compare_with_peer(kind, work, &answers, time);
#endif
    g_print("\n");
    return agree;
}

static bool measure_net(int side)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(1);
    g_autoptr(BtSurface) surface = surface_new(side, random);
    double lines[N_LINES];
    bt_even_lines(N_LINES - 1, lines);
    g_autofree BtVec2 *places = g_new(BtVec2, N_PLACES);
    g_autofree BtVec3 *queries = g_new(BtVec3, N_QUERIES);
    for (int i = 0; i < N_PLACES; i++) {
        places[i].x = g_rand_double(random);
        places[i].y = g_rand_double(random);
    }
    for (int i = 0; i < N_QUERIES; i++) {
        BtSurfaceSample sample = bt_surface_sample(surface, places[i].x, places[i].y);
        queries[i] = bt_vec3_add_scaled(sample.point, sample.normal, i % 2 ? OFF_SURFACE : -OFF_SURFACE);
    }
    Work work = {surface, lines, places, queries};
#ifdef HAVE_SISL
    work.peer = peer_new(surface);
#endif

    g_print("%d by %d points, time for each answer\n", side, side);
    bool agree = true;
    for (; work.vectors <= MIN(bt_vectors(), BT_VECTORS_AVX2); work.vectors++) {
        g_autofree char *on_grid = g_strdup_printf("grid, %s", bt_vectors_names[work.vectors]),
                        *at_random = g_strdup_printf("random places, %s", bt_vectors_names[work.vectors]);
        agree &= measure(on_grid, GRID, grid, &work);
        agree &= measure(at_random, SCATTERED, scattered, &work);
    }
    agree &= measure("random places, each alone", SCATTERED, scattered_alone, &work);
    agree &= measure("closest point, one projector", CLOSEST, closest_together, &work);
    agree &= measure("closest point, each alone", CLOSEST, closest_alone, &work);
#ifdef HAVE_SISL
    freeSurf(work.peer);
#endif
    return agree;
}

int main(void)
{
    bool agree = measure_net(SIDE);
    return !(measure_net((int)(SIDE * sqrt(10))) && agree);
}
