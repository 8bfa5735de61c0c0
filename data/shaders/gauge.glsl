// Zebra stripes and colour maps, in sRGB; src/shade/gauge.c holds the same formulas.

vec3 gauge_ramp(float share)
{
    vec3 middle = share < 0.0 ? vec3(0.42, 0.72, 0.90) : vec3(0.99, 0.72, 0.36);
    vec3 end = share < 0.0 ? vec3(0.16, 0.33, 0.76) : vec3(0.84, 0.20, 0.15);
    float size = abs(share);
    return size > 1.0   ? 0.5 * end
           : size > 0.5 ? mix(middle, end, 2.0 * size - 1.0)
                        : mix(vec3(0.97, 0.97, 0.95), middle, 2.0 * size);
}

vec3 gauge_color(vec3 outside, vec3 v, float share)
{
    float facing = dot(outside, v);
#if defined(ZEBRA)
    float phase = 2.0 * gauge.w * asin(clamp(dot(2.0 * facing * outside - v, gauge.xyz), -1.0, 1.0));
    float light = clamp(0.5 + sin(phase) / max(fwidth(phase), 1e-4), 0.0, 1.0);
    vec3 color = mix(vec3(0.1, 0.1, 0.12), vec3(0.98), light);
#elif defined(DRAFT)
    vec3 color = gauge_ramp(degrees(asin(clamp(dot(outside, gauge.xyz), -1.0, 1.0))) / gauge.w);
#else
    vec3 color = gauge_ramp(share);
#endif
    return color * (0.8 + 0.2 * abs(facing));
}
