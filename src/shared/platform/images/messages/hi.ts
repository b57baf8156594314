export const hi = {
  errors: {
    imageTooLarge: 'यह तस्वीर {limit} मेगापिक्सल की सीमा से बड़ी है।',
    imageTooHeavy:
      'इस तस्वीर को खोलने में {needed} MB मेमोरी लगेगी, जबकि सीमा {limit} MB है। इसे छोटा करके, या साधारण JPEG के रूप में सेव करें।',
    notAnImage: 'यह फ़ाइल ऐसी तस्वीर नहीं है जो यहाँ चल सके। JPEG, PNG, WebP, AVIF या HEIC फ़ोटो चुनें।',
    imageDamaged: 'यह तस्वीर खराब या अधूरी है। इसे दोबारा चुनें, या कोई दूसरी चुनें।',
  },
};
