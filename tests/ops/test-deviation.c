/* What an approximating operation tells the user is what dense sampling finds. */
#include "geom/corners.h"
#include "geom/knots.h"
#include "geom/known-splines.h"
#include "geom/random-splines.h"
#include "geom/sampling.h"
#include "ops/driver.h"

#define ROUNDS 16

typedef struct {
    BtScene *scene;
    const BtCurve *curve; /* "a" */
    GRand *rand;
    double tolerance; /* that suits its size */
    BtOutcome *outcome;
} Trial;

typedef struct {
    const char *path;
    void (*run)(Trial *trial);
    BtCurve *(*draw)(GRand *rand);
} Property;

static BtCurve *any_curve(GRand *rand)
{
    return random_curve(rand, 5);
}

static BtCurve *flat_curve(GRand *rand)
{
    g_autoptr(BtCurve) curve = any_curve(rand);
    BtAffine flatten = bt_affine_scaling(bt_vec3(0, 0, 0), bt_vec3(1, 1, 0));
    return bt_curve_transform(curve, &flatten);
}

/* Its points go round the origin, so it does not cross itself. Unless periodic, it has a corner. */
static BtCurve *star(GRand *rand, bool periodic)
{
    BtVec3 points[16];
    double weights[16];
    int count = g_rand_int_range(rand, 5, 16), degree = g_rand_int_range(rand, 1, 5);
    bool rational = g_rand_boolean(rand);
    for (int i = 0; i <= count; i++) {
        double radius = g_rand_double_range(rand, 0.2, 1), angle = 2 * G_PI * i / count;
        points[i] = i < count ? bt_vec3(radius * cos(angle), radius * sin(angle), 0) : points[0];
        weights[i] = rational ? g_rand_double_range(rand, 0.5, 2) : 1;
    }
    return bt_curve_new(&(BtBasis){degree, count + !periodic, periodic}, points, weights);
}

static BtCurve *any_star(GRand *rand)
{
    return star(rand, g_rand_boolean(rand));
}

static BtCurve *star_with_ends(GRand *rand)
{
    return star(rand, false);
}

static BtScene *scene_with(const BtCurve *curve)
{
    g_autoptr(BtRecord) fields = bt_record_new(&bt_curve_type.schema);
    bt_record_take(fields, "id", bt_value_new_word("a"));
    bt_fields_set_curve(fields, curve);
    g_autoptr(BtObject) object = bt_object_new(&bt_curve_type, fields, NULL);
    g_autoptr(BtDocument) empty = bt_document_new();
    g_autoptr(BtEdit) edit = bt_edit_new(empty);
    bt_edit_add(edit, object);
    g_autoptr(BtDocument) document = bt_edit_finish(edit, NULL);
    return bt_scene_new(document, NULL);
}

/* Returns the deviation that the note gives, to four digits. */
G_GNUC_PRINTF(2, 3) static double run(Trial *trial, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    g_autofree char *line = g_strdup_vprintf(format, arguments);
    va_end(arguments);
    g_autoptr(GError) error = NULL;
    g_clear_pointer(&trial->outcome, bt_outcome_free);
    trial->outcome = bt_line_apply(line, trial->scene, &error);
    g_assert_no_error(error);
    const char *figure = strstr(trial->outcome->note, "Deviation: ");
    g_assert_true(figure || strstr(trial->outcome->note, "No deviation."));
    return figure ? g_ascii_strtod(figure + strlen("Deviation: "), NULL) : 0;
}

static const BtCurve *check_reported(const Trial *trial, double reported, double limit)
{
    const BtCurve *result = bt_test_shape(trial->outcome->scene, "a")->curve;
    double found = sampled_distance(trial->curve, result),
           noise = 1e-5 * trial->tolerance + bt_curve_noise(result);
    g_assert_cmpfloat(found, <=, limit);
    g_assert_cmpfloat(found, <=, 1.002 * reported + noise);
    g_assert_cmpfloat(found, >=, 0.9 * reported - noise);
    return result;
}

static void rebuild_by_count(Trial *trial)
{
    int count = g_rand_int_range(trial->rand, 4, 20);
    const BtCurve *result = check_reported(trial, run(trial, "rebuild objects=a count=%d", count), INFINITY);
    g_assert_cmpint(result->basis.count, ==, count);
    g_assert_true(result->basis.periodic == trial->curve->basis.periodic);
}

static void rebuild_by_tolerance(Trial *trial)
{
    const BtCurve *result = check_reported(
        trial, run(trial, "rebuild objects=a tolerance=%.17g", trial->tolerance), trial->tolerance);
    g_assert_cmpint(result->basis.degree, ==, 3);
    check_point(bt_curve_start(result), bt_curve_start(trial->curve),
                result->basis.periodic ? INFINITY : 1e-3 * trial->tolerance);
}

static void to_bspline(Trial *trial)
{
    double tolerance = 10 * trial->tolerance;
    check_reported(trial, run(trial, "to-bspline objects=a tolerance=%.17g", tolerance), tolerance);
}

static void lower_degree(Trial *trial)
{
    if (trial->curve->basis.degree == 1)
        return;
    check_reported(trial, run(trial, "lower-degree objects=a"), INFINITY);
    const BtCurve *result = check_reported(
        trial, run(trial, "lower-degree objects=a tolerance=%.17g", trial->tolerance), trial->tolerance);
    g_assert_cmpint(result->basis.degree, ==, trial->curve->basis.degree - 1);
}

static void remove_knot(Trial *trial)
{
    g_autoptr(GArray) breaks = bt_basis_breaks(&trial->curve->basis);
    if (breaks->len < 3 || trial->curve->basis.count < 3)
        return;
    double at = bt_break(breaks, g_rand_int_range(trial->rand, 1, (int)breaks->len - 1))->at;
    const BtCurve *result = check_reported(trial, run(trial, "remove-knot objects=a at=%.17g", at), INFINITY);
    g_assert_cmpint(result->basis.count, ==, trial->curve->basis.count - 1);
}

static void make_periodic(Trial *trial)
{
    const BtCurve *result = check_reported(trial, run(trial, "make-periodic objects=a"), INFINITY);
    g_assert_true(result->basis.periodic);
    if (result->basis.degree > 1)
        g_assert_cmpfloat(bt_curve_turn(result, bt_basis_domain(&result->basis).min), <, 1e-5);
}

static void check_offset(Trial *trial, double part_of_size, bool is_simple_loop)
{
    double distance = bt_box_size(trial->curve->hull) * fabs(part_of_size), tolerance = distance / 200;
    double reported = run(trial, "offset objects=a distance=%.17g tolerance=%.17g",
                          copysign(distance, part_of_size), tolerance);
    g_assert_cmpfloat(reported, <=, tolerance * 1.001);
    for (guint i = 0; i < trial->outcome->created->len; i++) {
        const BtCurve *result =
            bt_test_shape(trial->outcome->scene, trial->outcome->created->pdata[i])->curve;
        BtInterval gaps = sampled_gaps(result, trial->curve);
        double slack = 1.02 * reported + 1e-3 * tolerance;
        g_assert_cmpfloat(gaps.max, <=, distance + slack);
        if (is_simple_loop) {
            g_assert_cmpfloat(gaps.min, >=, distance - slack);
            g_assert_true(bt_curve_is_closed(result));
        }
    }
}

/* A curve that crosses itself takes its offset across too, so only the greatest distance is certain. */
static void offset_tangle(Trial *trial)
{
    check_offset(trial, g_rand_double_range(trial->rand, 0.002, 0.1), false);
}

static void offset_loop(Trial *trial)
{
    check_offset(trial, g_rand_double_range(trial->rand, -0.06, 0.2), true);
}

static void test_property(gconstpointer data)
{
    const Property *property = data;
    g_autoptr(GRand) rand = g_rand_new_with_seed(4);
    for (int round = 0; round < ROUNDS * (g_test_thorough() ? 10 : 1); round++) {
        g_autoptr(BtCurve) drawn = property->draw(rand);
        BtAffine placement = known_placement(round % N_PLACEMENTS);
        g_autoptr(BtCurve) curve = bt_curve_transform(drawn, &placement);
        g_autoptr(BtScene) scene = scene_with(curve);
        Trial trial = {scene, curve, rand,
                       bt_box_size(curve->hull) * pow(10, g_rand_double_range(rand, -4, -2))};
        property->run(&trial);
        g_clear_pointer(&trial.outcome, bt_outcome_free);
    }
}

static void test_offset_keeps_distance(void)
{
    static const char *const lines[] = {
        "curve id=a degree=3 points=[[0,0],[10,30],[30,30],[40,-20],[60,0],[70,20]]",
        "curve id=a degree=3 periodic=true points=[[0,0],[60,0],[60,40],[30,5],[0,40]]",
        "curve id=a degree=2 points=[[0,0],[20,40],[30,0],[40,40],[60,0]] knots=0,0,0,1,1,2,2,2",
    };
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(lines); i++) {
        g_autoptr(BtScene) scene = bt_test_build(lines[i / 2]);
        Trial trial = {scene};
        double reported = run(&trial, "offset objects=a distance=%d tolerance=0.01", i % 2 ? 7 : -7);
        BtInterval gaps = sampled_gaps(bt_test_shape(trial.outcome->scene, "a-offset")->curve,
                                       bt_test_shape(scene, "a")->curve);
        check_near(fmax(7 - gaps.min, gaps.max - 7), reported, 0.05 * reported);
        g_assert_cmpfloat(reported, <=, 0.01);
        bt_outcome_free(trial.outcome);
    }
}

int main(int argc, char **argv)
{
    static const Property properties[] = {
        {"/ops/deviation/rebuild-by-count", rebuild_by_count, any_curve},
        {"/ops/deviation/rebuild-by-tolerance", rebuild_by_tolerance, any_curve},
        {"/ops/deviation/to-bspline", to_bspline, any_curve},
        {"/ops/deviation/lower-degree", lower_degree, any_curve},
        {"/ops/deviation/remove-knot", remove_knot, any_curve},
        {"/ops/deviation/make-periodic", make_periodic, star_with_ends},
        {"/ops/deviation/offset-tangle", offset_tangle, flat_curve},
        {"/ops/deviation/offset-loop", offset_loop, any_star},
    };
    g_test_init(&argc, &argv, NULL);
    for (size_t i = 0; i < G_N_ELEMENTS(properties); i++)
        g_test_add_data_func(properties[i].path, &properties[i], test_property);
    g_test_add_func("/ops/deviation/offset-keeps-distance", test_offset_keeps_distance);
    return g_test_run();
}
