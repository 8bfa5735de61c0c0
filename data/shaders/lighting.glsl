// The light that reaches a point, as in src/shade/lighting.c. No ray is traced: a mirror shows only the sky.
struct Lit {
    vec3 diffuse, specular, mirrored;
    float fresnel;
};

float fresnel_share(float cosine)
{
    float ratio = min(ior, 1.0 / ior), bent = sqrt(1.0 - ratio * ratio * (1.0 - cosine * cosine));
    vec2 shares = vec2(ratio * cosine - bent, cosine - ratio * bent) / vec2(ratio * cosine + bent, cosine + ratio * bent);
    return dot(shares, shares) / 2.0;
}

Lit light_at(vec3 point, vec3 n, vec3 v, float mirrored_spread)
{
    const float MOST_GLARE = 24.0;
    vec3 r = reflect(-v, n);
    Lit lit = Lit(vec3(0.0), vec3(0.0), vec3(0.0), 0.0);
    for (int i = 0; i < N_LIGHTS; i++) {
        vec4 place = lights[i].place;
        float is_near = min(place.w, 1.0);
        vec3 to_light = place.xyz - point * is_near;
        float nearness = inversesqrt(dot(to_light, to_light));
        vec3 l = to_light * nearness;
        vec3 energy = lights[i].energy.rgb * (place.w > 1.0 ? nearness * nearness : 1.0);
        float cosine = dot(n, l), along = dot(r, l);
#ifdef BLINN
        float s = dot(n, normalize(l + v));
#else
        float s = along;
#endif
        if (cosine > 0.0) {
            lit.diffuse += energy * cosine;
            lit.specular += energy * pow(max(s, 1e-20), specular.w);
        }
#if defined(MIRROR) && defined(LAMPS)
        float sine = min(lights[i].energy.w * nearness, 1.0), size = sine * sine;
        if (along > 0.0 && size > 0.0)
            lit.mirrored += energy * (1.0 - smoothstep(0.6, 1.4, (1.0 - along * along) / size)) * min(1.0 / size, MOST_GLARE);
#endif
    }
#ifdef ENVIRONMENT_LIGHT
    lit.diffuse += look_at(diffused, n, 0.0);
#endif
#ifdef MIRROR
    lit.mirrored += sky_along(r, mirrored_spread);
#endif
#ifdef FRESNEL
    // At the very outline all is mirrored, and with no shadow to mirror the surface would melt into the sky.
    lit.fresnel = fresnel_share(max(abs(dot(n, v)), 0.2));
#endif
    return lit;
}
