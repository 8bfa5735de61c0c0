// Solid textures; src/shade/pattern.c holds the same formulas, with their reasons.
float sharpness(float repeats)
{
    return 1.0 - smoothstep(0.25, 0.5, repeats);
}

float lattice(uvec3 cell)
{
    cell = (cell & 0xffffu) * uvec3(0x8da6b343u, 0xd8163841u, 0xcb1ab31fu);
    uint hash = cell.x ^ cell.y ^ cell.z;
    hash = (hash ^ hash >> 15) * 0x2c1b3c6du;
    hash = (hash ^ hash >> 12) * 0x297a2d39u;
    return float(hash >> 8) / 8388608.0 - 1.0;
}

float noise_at(vec3 at)
{
    uvec3 cell = uvec3(ivec3(floor(at)));
    vec3 part = smoothstep(0.0, 1.0, fract(at));
    float sum = 0.0;
    for (uint i = 0u; i < 8u; i++) {
        uvec3 side = uvec3(i, i >> 1, i >> 2) & 1u;
        vec3 shares = mix(1.0 - part, part, vec3(side));
        sum += lattice(cell + side) * shares.x * shares.y * shares.z;
    }
    return sum;
}

float checker(vec3 at, vec3 blur)
{
    vec3 inside = abs(2.0 * fract((at + 1e-3) / 2.0) - 1.0) - 0.5;
    vec3 waves = clamp(2.0 * inside / max(blur, 1e-4), -1.0, 1.0) * (1.0 - smoothstep(0.5, 1.0, blur));
    return 0.5 - 0.5 * waves.x * waves.y * waves.z;
}

float wood(vec3 at, vec3 blurs)
{
    float radius = length(at.xy), blur = max(blurs.x, blurs.y);
    float year = fract(radius + 1.1 * noise_at(at * vec3(0.2, 0.2, 0.035)) + 0.5 * noise_at(vec3(0.45 * radius, 0.0, 0.0)));
    float ring = smoothstep(0.2, 0.85, year) - smoothstep(0.85, 1.0, year);
    float fibres = noise_at(at * vec3(5.0, 5.0, 0.25));
    return 0.45 + 0.7 * (ring - 0.4) * sharpness(blur) + 0.13 * fibres * sharpness(2.5 * blur);
}

float marble(vec3 at, vec3 blurs)
{
    float blur = max(max(blurs.x, blurs.y), blurs.z), swirl = 0.0, frequency = 1.0;
    vec3 turned = at;
    for (int octave = 0; octave < 5; octave++) {
        swirl += sharpness(blur * frequency / 2.0) / frequency * noise_at(turned * frequency);
        turned = vec3(0.6 * turned.y + 0.8 * turned.z + 3.1, turned.x + 1.7, 0.8 * turned.y - 0.6 * turned.z);
        frequency *= 2.0;
    }
    float nearness = max(1.0 - abs(2.0 * fract(at.z + 0.5 * at.x + 0.85 * swirl) - 1.0), 1e-6);
    float vein = 0.65 * pow(nearness, 14.0) + 0.35 * pow(nearness, 3.0);
    return 0.13 + (vein - 0.13) * sharpness(2.0 * blur);
}
