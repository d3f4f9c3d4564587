//! The functions that `^` and `math` use in place of the platform's, whose last bits differ.

macro_rules! export {
    ($($name:ident($($argument:ident),+) = $function:path;)*) => {
        $(#[unsafe(no_mangle)]
        extern "C" fn $name($($argument: f64),+) -> f64 {
            $function($($argument),+)
        })*
    };
}

export! {
    rebote_pow(x, y) = libm::pow;
    rebote_sin(x) = libm::sin;
    rebote_cos(x) = libm::cos;
    rebote_tan(x) = libm::tan;
    rebote_asin(x) = libm::asin;
    rebote_acos(x) = libm::acos;
    rebote_atan2(y, x) = libm::atan2;
    rebote_sinh(x) = libm::sinh;
    rebote_cosh(x) = libm::cosh;
    rebote_tanh(x) = libm::tanh;
    rebote_exp(x) = libm::exp;
    rebote_log(x) = libm::log;
    rebote_log2(x) = libm::log2;
    rebote_log10(x) = libm::log10;
}
