export const mr = {
  errors: {
    imageTooLarge: 'हा फोटो {limit} मेगापिक्सेलच्या मर्यादेपेक्षा मोठा आहे.',
    imageTooHeavy:
      'हा फोटो उघडायला {needed} MB मेमरी लागेल, आणि मर्यादा {limit} MB आहे. तो लहान करून, किंवा साधा JPEG म्हणून सेव्ह करा.',
    notAnImage: 'ही फाइल फोटो म्हणून वापरता येत नाही. JPEG, PNG, WebP, AVIF किंवा HEIC फोटो निवडा.',
    imageDamaged: 'हा फोटो खराब किंवा अपूर्ण आहे. तो पुन्हा निवडा, किंवा दुसरा निवडा.',
  },
};
