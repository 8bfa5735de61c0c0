in float depth;
in vec3 ribbon; // pixels from the middle, pixels from the middle to the edge, dashes from the start
in vec4 color;

out vec4 pixel;

void main()
{
    float coverage = clamp(ribbon.y - abs(ribbon.x), 0.0, 1.0) * step(fract(ribbon.z), 0.6);
    pixel = vec4(color.rgb, color.a * coverage);
    // The depth range fits the surfaces. A line outside it is simply before or behind them all.
    gl_FragDepth = clamp(depth, 0.0, 1.0);
}
