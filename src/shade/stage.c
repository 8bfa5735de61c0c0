#include "shade/stage.h"

#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

/* What came of reading one file. Shared between stages. */
typedef struct {
    struct timespec changed;
    double megapixels; /* that it counts for */
    BtTexture *texture;
    char *warning; /* in its place; NULL too if the file is missing */
} File;

typedef struct {
    BtStage *stage;
    const BtStage *previous;
    double megapixels;
} Loader;

static void file_clear(File *file)
{
    g_clear_pointer(&file->texture, bt_texture_unref);
    g_free(file->warning);
}

static void file_unref(File *file)
{
    g_atomic_rc_box_release_full(file, (GDestroyNotify)file_clear);
}

static File *read_file(const Loader *loader, const char *path, BtTextureContent content)
{
    GStatBuf status = {0};
    bool exists = g_stat(path, &status) == 0;
    File *file = loader->previous ? g_hash_table_lookup(loader->previous->files[content], path) : NULL;
    if (file && file->texture && file->changed.tv_sec == status.st_mtim.tv_sec &&
        file->changed.tv_nsec == status.st_mtim.tv_nsec &&
        loader->megapixels + file->megapixels <= BT_MAX_STAGE_MEGAPIXELS)
        return g_atomic_rc_box_acquire(file);

    file = g_atomic_rc_box_new0(File);
    file->changed = status.st_mtim;
    g_autoptr(GError) error = NULL;
    file->megapixels = bt_texture_file_megapixels(path);
    if (loader->megapixels + file->megapixels > BT_MAX_STAGE_MEGAPIXELS) {
        file->megapixels = 0;
        g_autofree char *name = g_filename_display_basename(path);
        file->warning =
            g_strdup_printf(_("“%s” is left out, since the model’s pictures exceed %d megapixels in all"),
                            name, BT_MAX_STAGE_MEGAPIXELS);
    } else if (exists && !(file->texture = bt_texture_read(path, content, &error))) {
        file->warning = g_strdup_printf(_("A picture is left out. %s"), error->message);
    }
    return file;
}

static const File *find_file(const BtStage *stage, const char *path, BtTextureContent content)
{
    return g_hash_table_lookup(stage->files[content], path);
}

static const BtTexture *load(Loader *loader, const char *path, BtTextureContent content)
{
    const File *file = find_file(loader->stage, path, content);
    if (file)
        return file->texture;
    file = read_file(loader, path, content);
    g_hash_table_insert(loader->stage->files[content], g_strdup(path), (File *)file);
    loader->megapixels += file->megapixels;
    if (file->warning)
        g_ptr_array_add(loader->stage->warnings, file->warning);
    return file->texture;
}

static void add_coat(Loader *loader, const BtMaterial *material)
{
    bool varies = material->pattern.kind != BT_PATTERN_NONE;
    for (BtMap map = 0; map < BT_N_MAPS; map++)
        varies |= material->maps[map] != NULL;
    if (!varies || bt_stage_coat(loader->stage, material))
        return;
    BtCoat coat = bt_coat_new(material);
    for (BtMap map = 0; map < BT_N_MAPS; map++)
        if (material->maps[map])
            coat.maps[map] = load(loader, material->maps[map],
                                  map == BT_MAP_COLOR ? BT_TEXTURE_COLORS : BT_TEXTURE_NUMBERS);
    g_hash_table_insert(loader->stage->coats, (BtMaterial *)material, g_memdup2(&coat, sizeof coat));
}

static BtEnvironment *load_environment(Loader *loader, const BtValue *paths)
{
    const BtStage *previous = loader->previous;
    bool same =
        previous && previous->environment && bt_value_equal(paths, previous->scene->render.environment.files);
    const BtTexture *pictures[BT_N_CUBE_FACES];
    for (int i = 0; i < paths->count; i++) {
        pictures[i] = load(loader, paths->words[i], BT_TEXTURE_COLORS);
        if (!pictures[i])
            return NULL;
        same = same && find_file(previous, paths->words[i], BT_TEXTURE_COLORS)->texture == pictures[i];
    }
    if (same)
        return bt_environment_ref(previous->environment);
    g_autoptr(BtTexture) panorama = bt_panorama_new(pictures, paths->count);
    return bt_environment_new(panorama);
}

BtStage *bt_stage_new(const BtScene *scene, const BtStage *previous)
{
    const BtSurroundings *surroundings = &scene->render.environment;
    BtStage *stage = g_atomic_rc_box_new(BtStage);
    *stage = (BtStage){
        .scene = bt_scene_ref(scene),
        .turn = {cos(bt_radians(surroundings->rotation)), sin(bt_radians(surroundings->rotation))},
        .coats = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .warnings = g_ptr_array_new(),
    };
    for (gsize i = 0; i < G_N_ELEMENTS(stage->files); i++)
        stage->files[i] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)file_unref);

    Loader loader = {stage, previous};
    if (surroundings->files)
        stage->environment = load_environment(&loader, surroundings->files);
    for (int i = 0; i < scene->n_items; i++)
        if (!scene->items[i].hidden)
            add_coat(&loader, scene->items[i].material);
    return stage;
}

BtStage *bt_stage_ref(const BtStage *stage)
{
    return g_atomic_rc_box_acquire((BtStage *)stage);
}

static void stage_clear(BtStage *stage)
{
    g_ptr_array_unref(stage->warnings);
    g_hash_table_unref(stage->coats);
    for (gsize i = 0; i < G_N_ELEMENTS(stage->files); i++)
        g_hash_table_unref(stage->files[i]);
    g_clear_pointer(&stage->environment, bt_environment_unref);
    bt_scene_unref(stage->scene);
}

void bt_stage_unref(BtStage *stage)
{
    g_atomic_rc_box_release_full(stage, (GDestroyNotify)stage_clear);
}

void bt_stage_warn(const BtStage *stage, GPtrArray *warnings)
{
    for (guint i = 0; i < stage->warnings->len; i++)
        g_ptr_array_add(warnings, g_strdup(stage->warnings->pdata[i]));
}

const BtCoat *bt_stage_coat(const BtStage *stage, const BtMaterial *material)
{
    return g_hash_table_lookup(stage->coats, material);
}

const BtCoat *bt_stage_displacing_coat(const BtStage *stage, const BtMaterial *material)
{
    const BtCoat *coat = bt_stage_coat(stage, material);
    return coat && coat->maps[BT_MAP_DISPLACEMENT] && material->displacement_height != 0 ? coat : NULL;
}
