#include "ops/driver.h"

#include "formats/value-text.h"

BtScene *bt_test_build(const char *lines)
{
    g_autoptr(BtDocument) empty = bt_document_new();
    BtScene *scene = bt_scene_new(empty, NULL);
    bt_test_apply(&scene, lines);
    return scene;
}

void bt_test_apply(BtScene **scene, const char *lines)
{
    g_auto(GStrv) list = g_strsplit(lines, "\n", -1);
    for (char **line = list; *line; line++) {
        g_autoptr(GError) error = NULL;
        g_autoptr(BtOutcome) outcome = bt_line_apply(*line, *scene, &error);
        g_assert_no_error(error);
        bt_scene_unref(*scene);
        *scene = bt_scene_ref(outcome->scene);
    }
}

void bt_test_refuse(const BtScene *scene, const char *line, const char *part)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(BtOutcome) outcome = bt_line_apply(line, scene, &error);
    if (outcome)
        g_error("“%s” was accepted", line);
    bt_assert_message(error, part);
}

static const BtResult *result_of(const BtScene *scene, const char *id)
{
    const BtItem *item = bt_scene_find(scene, id);
    if (!item)
        g_error("There is no object “%s”", id);
    return item->result;
}

const BtObject *bt_test_object(const BtScene *scene, const char *id)
{
    return result_of(scene, id)->object;
}

const BtShape *bt_test_shape(const BtScene *scene, const char *id)
{
    g_assert_cmpint(result_of(scene, id)->n_shapes, ==, 1);
    return result_of(scene, id)->shapes;
}

BtVec3 bt_test_handle(const BtScene *scene, const char *id, int index)
{
    const BtValue *handles = result_of(scene, id)->handles;
    g_assert_cmpint(index, <, handles->count);
    return bt_value_vectors(handles)[index];
}

void bt_test_expect_field(const BtScene *scene, const char *id, const char *name, const char *text)
{
    const BtObject *object = bt_test_object(scene, id);
    const BtParam *param = bt_schema_find(&object->type->schema, name);
    g_autoptr(GError) error = NULL;
    g_autoptr(BtValue) expected = text ? bt_value_parse(param, text, &error) : NULL;
    g_assert_no_error(error);
    const BtValue *value = bt_record_value(object->fields, name);
    if (!bt_value_equal(value, expected))
        g_error("“%s” of “%s” is %s, not %s", name, id, value ? bt_value_print(param, value) : "left out",
                text ? text : "left out");
}

static bool evaluate_shifted(const BtRecord *fields, const BtInputs *inputs, GArray *shapes,
                             G_GNUC_UNUSED GError **error)
{
    BtAffine shift = bt_affine_translation(bt_record_vector(fields, "by"));
    BtShape shape = {BT_SHAPE_CURVE,
                     .curve = bt_curve_transform(inputs->results[0]->shapes[0].curve, &shift)};
    g_array_append_val(shapes, shape);
    return true;
}

static const BtParam shifted_params[] = {
    {.name = "of", .element = BT_ELEMENT_OBJECT, .presence = BT_PRESENCE_REQUIRED},
    {.name = "by", .element = BT_ELEMENT_VECTOR, .quantity = BT_QUANTITY_LENGTH},
};

static const BtObjectType shifted_type = {
    .name = "shifted", .schema = BT_SCHEMA(&bt_object_schema, shifted_params), .evaluate = evaluate_shifted};

void bt_test_add_shifted(BtScene **scene, const char *id, const char *input, BtVec3 by)
{
    g_autoptr(BtRecord) fields = bt_record_new(&shifted_type.schema);
    bt_record_take(fields, "id", bt_value_new_word(id));
    bt_record_take(fields, "of", bt_value_new_word(input));
    bt_record_take(fields, "by", bt_value_new_vector(by));
    g_autoptr(BtObject) object = bt_object_new(&shifted_type, fields, NULL);
    g_autoptr(BtEdit) edit = bt_edit_new((*scene)->document);
    bt_edit_add(edit, object);
    g_autoptr(BtDocument) document = bt_edit_finish(edit, NULL);
    bt_scene_unref(*scene);
    *scene = bt_scene_new(document, NULL);
}

BtScene *bt_test_example_scene(void)
{
    return bt_test_build("curve id=rail degree=3 points=[[0,0],[10,20],[30,20],[40,0],[60,5]]\n"
                         "curve id=hook degree=3 points=[[0,0],[0,20],[20,20],[20,10],[40,10],[40,0],[50,0]] "
                         "knots=0,0,0,0,1,1,1,2,2,2,2\n"
                         "curve id=stem degree=1 points=[[60,5],[80,5],[80,30]]\n"
                         "curve id=hoop degree=3 points=[[0,0],[30,0],[30,30],[0,30]] periodic=true\n"
                         "bezier-patch id=sheet size=50\nbezier-patch id=apron size=50 center=60,0,10\n"
                         "points id=scan points=[[0,0,0],[9,1,1],[20,8,0],[22,20,2],[10,26,1]]\n"
                         "circle id=foot center=0,0,0 radius=20\n"
                         "circle id=neck center=0,0,60 radius=12\n"
                         "curve id=side degree=2 points=[[20,0,0],[40,0,30],[12,0,60]]\n"
                         "curve id=far-side degree=2 points=[[-20,0,0],[-30,0,30],[-12,0,60]]\n"
                         "surface id=tube degree=2,1 periodic=true,false points=[[[9,0,0],[9,0,30]],"
                         "[[0,9,0],[0,9,30]],[[-9,0,0],[-9,0,30]],[[0,-9,0],[0,-9,30]]]\n"
                         "trim id=offcut of=sheet normal=1,1,0\nset objects=sheet hidden=false\n"
                         "save-view id=detail plane=front window=0,0,40,30\n"
                         "sphere id=ball center=0,0,10 radius=10\n"
                         "group id=store\ngroup id=shelf parent=store\n"
                         "group id=spare hidden=true locked=true");
}
